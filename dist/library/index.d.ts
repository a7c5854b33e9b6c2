interface Location {
	file: string;
	line?: number;
}
interface Problem extends Partial<Location> {
	message: string;
}
/**
 * `invalid`: the input is wrong. `machine`: this machine lacks something or is broken, and no input is to blame.
 * `no-result`: a body did not assemble, faulted or was skipped. `cancelled`: the caller asked to stop.
 */
export type ErrorCode = "invalid" | "machine" | "no-result" | "cancelled";
interface Attempt {
	stage: "load" | "start";
	message: string;
}
/** What the user can mend. Shown with no stack trace; the command line exits with 2. */
export declare class OracleError extends Error {
	readonly code: ErrorCode;
	readonly attempts: Attempt[];
	readonly name = "OracleError";
	readonly problems: Problem[];
	constructor(problems: string | Problem | Problem[], code?: ErrorCode, attempts?: Attempt[]);
}
declare const TYPE_WORDS: {
	readonly b32: 1;
	readonly u16: 1;
	readonly i16: 1;
	readonly u32: 1;
	readonly i32: 1;
	readonly u64: 2;
	readonly i64: 2;
	readonly f16: 1;
	readonly bf16: 1;
	readonly f32: 1;
	readonly f64: 2;
	readonly u16x2: 1;
	readonly i16x2: 1;
	readonly f16x2: 1;
	readonly bf16x2: 1;
	readonly bit: 1;
};
type ColumnType = keyof typeof TYPE_WORDS;
interface Column {
	name: string;
	type: ColumnType;
	/** Its first register, where the manifest names one: `v40`, `s8`, `m0`, `scc`, `vcc`, `exec` or `mode`. */
	register?: string;
}
interface Table {
	count: number;
	width: number;
	words: Uint32Array;
}
interface InputRange {
	first: bigint;
	step: bigint;
	count: number;
}
interface Exhausted {
	rows: number;
	blockRows: number;
	/** One for each input column. The first changes slowest. */
	ranges: InputRange[];
	/** Sixteen hex digits for each block, or null where one of its words is not exact. */
	digests: (string | null)[];
}
type Marks = Uint8Array;
interface Results {
	outputs: Table;
	/** Absent when no word is marked. */
	marks?: Marks;
	/** In the order of the case's `capture`, and then by workgroup. */
	captured?: Capture[];
	/** Present where every input was tried. `outputs` are then those of a sample. */
	exhausted?: Exhausted;
	sameAs?: SameAs;
}
interface Capture {
	/** As in `Case.capture`. */
	space: string;
	/** From 0. */
	workgroup: number;
	/** A row for each word, with the last filled up with zeros. An image is unpadded. */
	contents: Results;
	/** The same words before the body; absent where all were zero. */
	initial?: Uint32Array;
}
interface SameAs {
	body: string;
	masks: number[];
	nansAlike: boolean;
	/** How many inputs were tried. */
	rows: number;
	differingRows: number;
	/** Those that a word which is not exact keeps from being judged. */
	undecidedRows: number;
	/** Lowest inputs first. `row` counts from 1. */
	examples: {
		row: number;
		input: number[];
		output: number[];
		other: number[];
	}[];
}
interface UnmetExpectation {
	/** From 1; 0 for what belongs to no row, whose place `column` then tells in full. */
	row: number;
	rowName?: string;
	column: string;
	expected: string;
	actual: string;
}
interface ExpectationResult {
	checked: number;
	unmet: number;
	/** The first few of the unmet. */
	examples: UnmetExpectation[];
}
declare const MODE_MAXIMUM: {
	readonly ieee: 1;
	readonly denorm32: 3;
	readonly denorm16: 3;
	readonly dx10_clamp: 1;
	readonly round32: 3;
	readonly round16: 3;
	readonly fp16_overflow: 1;
};
type ModeName = keyof typeof MODE_MAXIMUM;
export type Modes = Record<ModeName, number>;
type WaveSize = 32 | 64;
type MemoryKind = "fine" | "coarse";
interface Settings {
	waveSize: WaveSize;
	ldsBytes: number;
	memory: MemoryKind;
	timeoutSeconds: number;
	repeat: number;
	padding: "zeros" | "inactive";
	hazards: "wait" | "keep";
	unsupported: "fail" | "skip";
}
type FieldValue = string | number | number[];
interface ResourceRecord {
	register: number;
	[field: string]: FieldValue;
}
type AxisValue = string | number;
type SweepPoint = Record<string, AxisValue>;
interface Family {
	/** The body as it was written. */
	template: string;
	/** The text that stands for each param in this case. */
	params: Record<string, string>;
}
declare const FAILURE_KINDS: readonly [
	"assembly",
	"fault",
	"timeout",
	"unsupported"
];
interface Failure extends Problem {
	kind: (typeof FAILURE_KINDS)[number];
}
interface InsertedWait {
	/** Of the body's own text, from 1. One past the last for the end. */
	line: number;
	text: string;
}
type ResultKind = "hardware" | "stand-in" | "emulator" | "model";
declare const RUNTIMES: {
	readonly hsa: {
		readonly kind: "hardware";
		readonly needsLock: true;
		readonly needsRestart: true;
	};
	readonly hip: {
		readonly kind: "hardware";
		readonly needsLock: true;
		readonly needsRestart: true;
	};
	readonly emulator: {
		readonly kind: "emulator";
		readonly needsLock: false;
		readonly needsRestart: false;
	};
};
declare const MODEL_RUNTIMES: readonly [
	"model",
	"vulkan"
];
type RuntimeName = keyof typeof RUNTIMES;
declare const ASSEMBLER_NAMES: readonly [
	"comgr",
	"clang"
];
type AssemblerName = (typeof ASSEMBLER_NAMES)[number];
interface Device {
	name: string;
	target: string;
	/** The PCI device id; null where the runtime does not tell. */
	chipId: number | null;
	runtimeVersion: string;
	driverVersion: string | null;
	/** Such as `HSA_OVERRIDE_GFX_VERSION=10.3.0`, when something makes `target` other than the silicon's own. */
	targetOverride: string | null;
}
interface Setup {
	runtime: RuntimeName | (typeof MODEL_RUNTIMES)[number];
	kind: ResultKind;
	device: Device;
	assembler: {
		name: AssemblerName | "none";
		version: string;
	};
}
type PlainSettings = Omit<Settings, "timeoutSeconds" | "unsupported">;
interface Definition extends PlainSettings {
	body: string;
	/** All seven, less those that the target does not have. */
	modes: Partial<Modes>;
	extraBytes: number;
	extraSha256: string;
	descriptors: ResourceRecord[];
	sweep: SweepPoint;
	capture: string[];
}
interface Report extends Results {
	name?: string;
	probe?: string;
	description?: string;
	target: string;
	setup?: Setup;
	/** All that the Python tool's newer reports say of their set-up. */
	runtime?: string;
	definition: Definition;
	family?: Family;
	encoding?: number[];
	insertedWaits?: InsertedWait[];
	/** Only where the body's many vector registers made its workgroups smaller than usual. */
	workgroupRows?: number;
	inputColumns?: Column[];
	outputColumns?: Column[];
	/** The register behind each output word. */
	outputRegisters: string[];
	inputs: Table;
	rowNames?: string[];
}
type CaseEntry = {
	name: string;
	probe: string;
	location: Location;
	warnings: Problem[];
} & ({
	status: "measured";
	expectations?: ExpectationResult;
} | {
	status: "skipped";
	reason: string;
} | {
	status: "failed";
	failure: Failure;
});
interface RunIndex {
	setup: Setup;
	commit?: string;
	/** ISO 8601. */
	time: string;
	/** Counted from 1. */
	shard?: {
		index: number;
		count: number;
	};
	/** The patterns that chose the cases. */
	only?: string[];
	/** Why the run ended before its last case. */
	stopped?: string;
	cases: CaseEntry[];
}
type Value = string | number | null;
interface Change {
	field: string;
	before: Value;
	after: Value;
}
type Reason = "definition" | "drift" | "device" | "model";
type CaseStatus = "same" | "changed" | "new" | "removed" | "failed" | "skipped" | "declined";
type Counts = Record<CaseStatus | "drifted" | "unmet", number>;
/** What `compare --format json` prints and the library's `compare` returns. docs/comparing.md explains each field. */
export interface ComparisonResult {
	schema_version: number;
	identical: boolean;
	before: Record<string, unknown>;
	after: Record<string, unknown>;
	counts: Omit<Counts, "declined"> & {
		declined?: number;
	};
	cases: ComparedCase[];
}
interface ComparedCase extends Partial<ComparedWords> {
	name: string;
	probe: string;
	status: CaseStatus;
	note?: string;
	failure?: Failure;
	expectations?: ExpectationResult;
	same_as?: {
		verdict: string;
		rows: number;
		differing_rows: number;
		undecided_rows: number;
		counterexamples: WordDifference[];
	};
}
interface ComparedWords {
	reason?: Reason;
	definition_changes: Change[];
	setup_changes: Change[];
	rows: {
		compared: number;
		added: number;
		removed: number;
		moved: number;
	};
	words: {
		paired: number;
		differing: number;
		approximate: number;
		unstable: number;
		unknown?: number;
		tolerated?: number;
	};
	causes: Record<string, number>;
	where?: string | null;
	where_parts?: {
		output?: string;
		cause?: string;
		where: string;
	}[];
	differences: WordDifference[];
	captured?: {
		space: string;
		paired: number;
		differing: number;
		differences: MemoryDifference[];
	}[];
	digests?: {
		blocks: number;
		differing: number;
		inexact: number;
		ranges: string[];
		probe: string | null;
	};
}
interface WordChange {
	before: number;
	after: number;
	cause: string;
}
interface WordDifference extends WordChange {
	/** In the later report, from 1. */
	row: number;
	name?: string;
	input: number[];
	register: string;
}
interface MemoryDifference extends WordChange {
	workgroup: number;
	offset: number;
}
export interface CompareOptions {
	/** Compare two reports even if their settings or inputs differ. Runs always may. */
	allowChanges?: boolean;
	/** How many differing words to list for each case; all are counted. 20 by default. */
	maxDifferences?: number;
}
interface DeviceOptions {
	runtime?: RuntimeName;
	assembler?: "comgr" | "clang";
	/** An index, a target or part of a name. */
	device?: string;
	/** The emulator's target. On a GPU, a device of another target is an error. */
	target?: string;
}
interface Shard {
	index: number;
	count: number;
}
interface MeasuringOptions extends DeviceOptions {
	/** Aborting ends the worker. What was measured so far is kept. */
	signal?: AbortSignal;
	/** Such as that another job has the GPU. */
	onNote?: (note: string) => void;
}
interface RunOptions extends MeasuringOptions {
	/** The run's folder. An earlier run there is replaced once this one is whole. */
	out: string;
	/** Probe ids or case names; `*` matches any text. */
	only?: string[];
	shard?: Shard;
	commit?: string;
	/** Called once the device is open, with any remarks on how it was chosen. */
	onStart?(setup: Setup, notes: string[]): void;
	onReport?(report: Report): void;
	/** Called after each case. */
	onProgress?(done: number, total: number): void;
	/** Called now and then during a case that tries every input. */
	onRows?(done: number, total: number, caseName: string): void;
}
interface ModelOptions {
	/** A program and its arguments. No shell reads them. */
	command: string[];
	cwd?: string;
	env?: Record<string, string | undefined>;
	/** Whose pinned results are the truth. Against a run, another target than the run's is an error. */
	target?: string;
	/** Probe ids or case names; `*` matches any text. */
	only?: string[];
	/** How far a float column may be off, where the manifest gives it no `ulps`. */
	ulps?: number;
	/** For each answer; 60 by default. */
	timeoutSeconds?: number;
	/** A folder for the model's answers, as a run. */
	out?: string;
	signal?: AbortSignal;
	onStderr?: (text: string) => void;
	onProgress?: (done: number, total: number) => void;
}
type Cell = number | bigint | string | readonly (number | string)[];
type ManifestValue = number | bigint | string | boolean | object;
/** A probe, with the keys of a manifest. The modes have no default: a table pinned under an unintended mode is wrong. */
export interface FamilyOptions extends DeviceOptions {
	/** The assembly under test. */
	body: string;
	/** Those that `sweep` does not give. */
	modes?: Partial<Modes>;
	params?: Record<string, ManifestValue>;
	sweep?: Record<string, ManifestValue>;
	/** Four unsigned 32-bit words a row, or with `inputs` a value for each column. A mapping names its rows. */
	rows?: readonly ArrayLike<Cell>[] | Record<string, readonly Cell[]>;
	generate?: ManifestValue;
	exhaust?: ManifestValue;
	/** Each column's type, such as `f32` or `u32 in s8`. */
	inputs?: Record<string, string>;
	/** How many registers from v10 are results, 16 by default; or typed columns. */
	outputs?: number | Record<string, string>;
	/** 32 by default. */
	wave?: WaveSize;
	/** In bytes; 4096 by default. */
	lds?: number;
	/** By default `fine`, or `coarse` for a body with an atomic in memory. */
	memory?: MemoryKind;
	/** Bytes that follow the rows in the input, or a manifest's list of arrays. */
	extra?: Uint8Array | readonly object[];
	buffers?: Record<string, object>;
	images?: Record<string, object>;
	samplers?: Record<string, object>;
	capture?: readonly string[];
	padding?: "zeros" | "inactive";
	/** `keep` runs the body with no waits inserted. */
	hazards?: "wait" | "keep";
	unsupported?: "fail" | "skip";
	same_as?: ManifestValue;
	repeat?: number;
	/** For each dispatch, in seconds; 10 by default. */
	timeout?: number;
	/** Allows macros and directives. Only for bodies of your own. */
	trustBody?: boolean;
	signal?: AbortSignal;
}
export interface ProbeOptions extends FamilyOptions {
	modes: Modes;
}
export interface ProbeResult {
	/** Each row's output words. */
	outputs: number[][];
	/** Only a GPU gives true. */
	hardwareExecuted: boolean;
	/** For each row, a bit for each word that the emulator only approximates; bit 31 also stands for later words. */
	approximate?: number[];
	/** What may mislead, such as a load that is not waited for, or an option that does not exist. */
	warnings: Problem[];
	/** Absent when there were no rows, and so nothing ran. */
	setup?: Setup;
	/** Each row's input words, where they were typed or generated. */
	inputs?: number[][];
	rowNames?: string[];
	/** For each row, the places of the words that the emulator only approximates. Absent when there is none. */
	approximateWords?: number[][];
	/** The same for words that varied between repeats. */
	unstableWords?: number[][];
	insertedWaits?: InsertedWait[];
	/** `inexact` lists the places of the words that are approximate or unstable. */
	captured?: {
		space: string;
		workgroup: number;
		words: number[];
		inexact: number[];
	}[];
	/** With `exhaust`. `inputs` and `outputs` are then a sample. */
	exhausted?: {
		rows: number;
		blockRows: number;
		digests: (string | null)[];
	};
	sameAs?: SameAs;
}
export type ProbedCase = {
	sweep: SweepPoint;
} & (({
	status: "measured";
} & ProbeResult) | {
	status: "skipped" | "failed";
	reason: string;
});
export interface RunManifestOptions extends Omit<RunOptions, "commit" | "onStart" | "onNote" | "onReport"> {
	/** `hw-oracle.yml` by default. */
	manifest?: string;
	/** Allows macros and directives. Only for bodies of your own. */
	trustBody?: boolean;
}
export interface RunResult extends RunIndex {
	/** Only a GPU gives true. */
	hardwareExecuted: boolean;
	/** Where the run is: `out`, or a folder beside it if the run was cut short. Absent if nothing was written. */
	folder?: string;
}
export interface VerifyModelOptions extends Omit<ModelOptions, "timeoutSeconds"> {
	/** `hw-oracle.yml` by default. */
	manifest?: string;
	/** A measured run's folder. By default the manifest's pinned results are the truth. */
	against?: string;
	/** For each answer, in seconds; 60 by default. */
	timeout?: number;
	/** How many differing words to list for each case; all are counted. 20 by default. */
	maxDifferences?: number;
	/** Allows macros and directives. Only for bodies of your own. */
	trustBody?: boolean;
}
/** Runs one body over some rows. Throws an `OracleError` where there is no answer. */
export declare function probe(options: ProbeOptions): Promise<ProbeResult>;
/** Runs a probe with `params` or a `sweep`, and gives each of its cases. One that fails is listed, not thrown. */
export declare function probeAll(options: FamilyOptions): Promise<ProbedCase[]>;
/** Opens the device that the other functions would use, and describes it. */
export declare function device(options?: DeviceOptions): Promise<Setup>;
/** Measures a manifest into the folder `out`. A case that fails is listed as failed, not thrown. */
export declare function run(options: RunManifestOptions): Promise<RunResult>;
/** Compares two report files, or two runs' folders, bit for bit. */
export declare function compare(before: string, after: string, options?: CompareOptions): Promise<ComparisonResult>;
/** Gives each of a manifest's cases to the model that `command` starts, and compares its words with measured ones. */
export declare function verify(options: VerifyModelOptions): Promise<ComparisonResult>;

export {};
