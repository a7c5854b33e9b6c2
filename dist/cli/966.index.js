export const id = 966;
export const ids = [966];
export const modules = {

/***/ 2966:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  MAX_COMMENT_LENGTH: () => (/* binding */ MAX_COMMENT_LENGTH),
  renderComment: () => (/* binding */ renderComment)
});

// EXTERNAL MODULE: ./src/common/counts.ts
var counts = __webpack_require__(2913);
// EXTERNAL MODULE: ./src/common/group-by.ts
var group_by = __webpack_require__(6118);
// EXTERNAL MODULE: ./src/common/inert.ts
var inert = __webpack_require__(3437);
// EXTERNAL MODULE: ./src/report/findings/collect.ts
var collect = __webpack_require__(7467);
// EXTERNAL MODULE: ./src/report/findings/finding.ts
var finding = __webpack_require__(1044);
// EXTERNAL MODULE: ./src/report/findings/overview.ts
var findings_overview = __webpack_require__(4762);
// EXTERNAL MODULE: ./src/report/values/plain-text.ts
var plain_text = __webpack_require__(489);
;// CONCATENATED MODULE: ./src/report/markdown/escape.ts

/** GitHub finds mentions, references, links and emoji in the rendered text, so a backslash does not stop them. This does. */
const WORD_JOINER = '\u2060';
/** Text that stays text anywhere in a paragraph, a list item or a table's cell. */
function escape_text(raw) {
    return (0,plain_text/* oneLine */.TN)(raw)
        .replace(/@(?=\S)|#(?=\d)|:(?=\/\/|[\w+-]+:)|www(?=\.)|\bgh(?=-\d)/gi, `$&${WORD_JOINER}`)
        .replace(/[\\`*[\]|~$]|(?<![a-z0-9])_|_(?![a-z0-9])/gi, '\\$&')
        .replace(/[&<]/g, (character) => (character === '&' ? '&amp;' : '&lt;'));
}
/** Backticks only where nothing inside could end them, split a cell or pass for a comment's marker. */
function codeSpan(raw) {
    const line = (0,plain_text/* oneLine */.TN)(raw, 200).trim();
    return /^[^`|\\<]+$/.test(line) ? `\`${line}\`` : `<code>${escape_text(line)}</code>`;
}
function phrase(parts) {
    return parts.map((part) => (typeof part === 'string' ? escape_text(part) : codeSpan(part.code))).join('');
}
/** Keeps escaped text at the start of a block from opening a heading, a list, a quote or a rule. */
function lineStart(markdown) {
    return markdown
        .trimStart()
        .replace(/^[-+=>#]/, '\\$&')
        .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
}
/** `lines` are printable, and hold no line ends. */
function fence(lines, language) {
    const body = lines.join('\n').replaceAll('<!--', `<${WORD_JOINER}!--`);
    const marks = '`'.repeat((body.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), 3));
    return `${marks}${language}\n${body}\n${marks}`;
}
function escape_link(label, url) {
    if (!/^https?:\/\//.test(url))
        return label;
    return `[${label}](${url.replace(/[^\w:/.?=%#+-]/gu, (character) => (character === '&' ? '&amp;' : Buffer.from(character).toString('hex').replace(/../g, '%$&')))})`;
}
function paragraphs(blocks) {
    return blocks.filter(Boolean).join('\n\n');
}
/** The cells are Markdown already. */
function table(headers, rows, rightAligned) {
    const rule = headers.map((_, column) => (rightAligned(column) ? '--:' : '---'));
    return [headers, rule, ...rows]
        .map((cells) => `|${cells.map((cell) => (cell ? ` ${cell} ` : ' ')).join('|')}|`)
        .join('\n');
}

// EXTERNAL MODULE: ./src/report/findings/grid.ts
var grid = __webpack_require__(2129);
;// CONCATENATED MODULE: ./src/report/markdown/section.ts





/** A longer table or listing shows its start, and folds the rest away. */
const MAX_OPEN_LINES = 16;
const MAX_OPEN_MINOR_LINES = 4;
const PREVIEW_LINES = 8;
const MAX_TABLES = 3;
/** Of a comment on GitHub, in characters. */
const [PAGE_WIDTH, CELL_PADDING] = [104, 4];
/** One finding, with at most `limit` lines in each table. With 0 it has no tables, and of listings only messages. */
function section(one, limit) {
    const tables = limit === 0 ? [] : one.tables.filter(({ excerpt }) => excerpt.total > 0);
    const hidden = tables.length - MAX_TABLES;
    return paragraphs([
        `**${escape_text((0,plain_text/* oneLine */.TN)((0,finding/* titleOf */.Gg)(one), 200).trim() || '?')}**${phrase([(0,finding/* scopeOf */.Od)(one), ...one.summary])}`,
        one.notes.map((note) => `- ${lineStart(phrase(note))}`).join('\n'),
        ...one.listings.map((listing) => listingBlock(listing, limit)),
        ...tables.slice(0, MAX_TABLES).map((some) => tableBlock(some, limit)),
        hidden > 0 ? `<sub>Not shown: ${(0,counts/* counted */.h)(hidden, 'more table')}.</sub>` : '',
    ]);
}
function listingBlock({ language, text }, limit) {
    if (language === 'text')
        return fence((0,plain_text/* firstLines */.UV)(text, Math.max(limit, PREVIEW_LINES), 500), language);
    if (limit === 0)
        return '';
    const lines = (0,plain_text/* firstLines */.UV)(text, Math.max(limit, MAX_OPEN_LINES));
    const block = fence(lines, language);
    return lines.length > MAX_OPEN_LINES + 1 ? folded(language === 'diff' ? 'The edit' : 'The body', block) : block;
}
function tableBlock(some, limit) {
    const caption = some.caption ? `${lineStart(escape_text(some.caption))}:` : '';
    const whole = (0,grid/* briefGridOf */.g)(some, limit);
    if (whole.lines.length <= (some.minor ? MAX_OPEN_MINOR_LINES : MAX_OPEN_LINES))
        return paragraphs([caption, gridTable(whole), whole.cut ? `<sub>Showing ${whole.cut}.</sub>` : '']);
    const all = whole.cut ?? `all ${(0,counts/* formatCount */.B)(whole.lines.length)} ${some.labels ? 'differences' : 'rows'}`;
    const preview = some.minor ? '' : gridTable((0,grid/* briefGridOf */.g)(some, PREVIEW_LINES));
    return paragraphs([caption, preview, folded(`Show ${all}`, gridTable(whole))]);
}
function gridTable({ headers, lines }) {
    const lengthOf = (cell) => typeof cell === 'string' ? cell.length : cell.hex.length + cell.value.length + 1;
    const width = headers.reduce((sum, _, column) => sum + CELL_PADDING + Math.max(...lines.map((line) => lengthOf(line[column]))), 0);
    // Left to itself, a narrow page breaks some cells and not others.
    const gap = width > PAGE_WIDTH ? '<br>' : ' ';
    const cellText = (cell) => typeof cell === 'string' ? escape_text((0,plain_text/* oneLine */.TN)(cell, 80)) : `\`${cell.hex}\`${cell.value && gap}${cell.value}`;
    return table(headers.map((header) => escape_text((0,plain_text/* oneLine */.TN)(header, 160))), lines.map((line) => line.map(cellText)), (column) => column === 0);
}
/** `summary` is our own text. */
function folded(summary, markdown) {
    return `<details><summary>${summary}</summary>\n\n${markdown}\n\n</details>`;
}

;// CONCATENATED MODULE: ./src/report/markdown/comment.ts









/** GitHub's limit on a comment, in characters. */
const MAX_COMMENT_LENGTH = 65_536;
/** Lines in each table, from the most that is worth reading here. */
const SHORTEST_TABLE = 4;
const TABLE_LIMITS = [256, 128, 64, 32, 16, 8, SHORTEST_TABLE];
const MAX_OVERVIEW_LINES = 64;
/**
 * The pull request's comment or the job's summary. `maxLength` is counted in UTF-8 bytes, so it bounds characters too.
 * To fit, all tables shrink together; then whole sections go, evenly from each kind and device.
 */
function renderComment(input, maxLength) {
    const overview = (0,findings_overview/* overviewOf */.b)(input);
    const findings = (0,collect/* collectFindings */.F)(input);
    const top = fitTop(overview, maxLength / 2);
    const url = overview.devices.flatMap(({ urls }) => urls).at(0);
    const attempt = (kept, limit) => fitted(blocks(top, kept, limit, cutNote(findings, kept, limit, url)), maxLength);
    for (const limit of TABLE_LIMITS) {
        const whole = attempt(findings, limit);
        if (whole)
            return whole;
    }
    const ranked = byImportance(findings);
    const firstOf = (count) => {
        const kept = new Set(ranked.slice(0, count));
        return findings.filter((one) => kept.has(one));
    };
    // Sections with short tables are worth more than twice as many with none, unless not even one fits.
    const limit = attempt(firstOf(1), SHORTEST_TABLE) ? SHORTEST_TABLE : 0;
    const count = mostThatFit(findings.length, (count) => attempt(firstOf(count), limit) !== undefined);
    return attempt(firstOf(count), limit) ?? bareVerdict(overview, maxLength);
}
function* blocks(top, findings, limit, note) {
    yield top;
    for (const [i, one] of findings.entries()) {
        if (one.kind !== findings[i - 1]?.kind)
            yield `#### ${finding/* HEADINGS */.Ac[one.kind]}`;
        yield section(one, limit);
    }
    if (note)
        yield note;
}
/** Stops rendering as soon as the text is too long. */
function fitted(parts, maxLength) {
    const kept = [];
    let length = -1;
    for (const part of parts) {
        kept.push((0,inert/* inert */.t)(part));
        length += Buffer.byteLength(kept[kept.length - 1]) + 2;
        if (length > maxLength)
            return undefined;
    }
    return `${kept.join('\n\n')}\n`;
}
function mostThatFit(most, fits) {
    let least = 0;
    while (least < most) {
        const middle = Math.ceil((least + most) / 2);
        if (fits(middle))
            least = middle;
        else
            most = middle - 1;
    }
    return least;
}
/** The first finding of each kind and device, then the second of each, and so on. */
function byImportance(findings) {
    return (0,group_by/* groupBy */.$)(findings, ({ kind, devices }) => `${kind} ${devices.join()}`)
        .flatMap((group) => group.map((one, rank) => ({ one, rank })))
        .sort((a, b) => a.rank - b.rank)
        .map(({ one }) => one);
}
function cutNote(all, kept, limit, url) {
    const shown = new Set(kept);
    const dropped = (0,group_by/* groupBy */.$)(all.filter((one) => !shown.has(one)), ({ kind }) => kind).map((group) => {
        const names = (0,finding/* listed */.KE)(group.map((one) => (0,plain_text/* oneLine */.TN)((0,finding/* titleOf */.Gg)(one), 40)), 3);
        return `${(0,counts/* counted */.h)(group.length, 'section')} under "${finding/* HEADINGS */.Ac[group[0].kind]}" (${names})`;
    });
    const shortened = kept.some(({ tables }) => tables.some(({ excerpt }) => excerpt.total > limit));
    const cuts = shortened ? [...dropped, limit === 0 ? 'all tables' : `each table's lines past ${limit}`] : dropped;
    if (cuts.length === 0)
        return undefined;
    const where = url ? escape_link('the reports', url) : 'the reports';
    return `---\n\n**Cut to fit:** ${cuts.map(escape_text).join('; ')}. Everything is in ${where}.`;
}
function bareVerdict({ verdict, cautions }, maxLength) {
    const lines = [`### hw-oracle: ${verdict}`, ...cautions.slice(0, 1).map((caution) => lineStart(escape_text(caution)))];
    return fitted(lines, maxLength) ?? lines[0].slice(0, maxLength);
}
function fitTop(overview, room) {
    const lines = mostThatFit(MAX_OVERVIEW_LINES, (count) => Buffer.byteLength(topOf(overview, count)) <= room);
    return topOf(overview, Math.max(lines, 1));
}
function topOf({ verdict, commits, cautions, headers, devices, notes }, most) {
    const first = (lines) => {
        const shown = lines.slice(0, most).map((line) => lineStart(escape_text(line)));
        return lines.length > most ? [...shown, `And ${(0,counts/* counted */.h)(lines.length - most, 'more note')}.`] : shown;
    };
    const linked = devices.some(({ urls }) => urls.length > 0);
    const rows = devices.slice(0, most).map(({ title, counts, urls }) => {
        const links = urls.slice(0, most).map((url, i) => escape_link(urls.length > 1 ? `reports ${i + 1}` : 'reports', url));
        return [escape_text(title), ...counts, ...(linked ? [links.join(', ')] : [])];
    });
    return paragraphs([
        `### hw-oracle: ${verdict}\n${phrase(commits)}`.trim(),
        cautions.length > 0 ? `> [!WARNING]\n> ${first(cautions).join('\n>\n> ')}` : '',
        rows.length > 0
            ? table(['GPU', ...headers, ...(linked ? [''] : [])], rows, (column) => column > 0 && column <= headers.length)
            : '',
        devices.length > most ? `And ${(0,counts/* counted */.h)(devices.length - most, 'more GPU')}.` : '',
        ...first(notes),
    ]);
}


/***/ })

};
