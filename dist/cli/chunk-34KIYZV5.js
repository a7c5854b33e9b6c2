import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/model/resources/buffer.ts
var KINDS = ["UNORM", "SNORM", "USCALED", "SSCALED", "UINT", "SINT", "FLOAT"];
function formats(layout, kinds) {
  return kinds.map((kind) => `${layout}_${kind}`);
}
var BUFFER_FORMATS = [
  "INVALID",
  ...formats("8", KINDS.slice(0, 6)),
  ...formats("16", KINDS),
  ...formats("8_8", KINDS.slice(0, 6)),
  ...formats("32", KINDS.slice(4)),
  ...formats("16_16", KINDS)
];
var BUFFER = {
  whyUnsupported({ format }, { name, generation }) {
    if (generation === 9) return `${name} has no RDNA buffer descriptors`;
    return generation >= 11 && format > 63 ? `${name} has no buffer format ${format}` : void 0;
  },
  words({ stride, records, format, oobSelect, dstSel }, target) {
    const resourceLevel = target.generation === 10 ? 1 << 24 : 0;
    return [0, stride << 16, records, dstSel | format << 12 | resourceLevel | oobSelect << 28].map(
      (word) => word >>> 0
    );
  },
  record({ register, offset, stride, records, format, oobSelect, dstSel }) {
    return { register, offset, stride, records, format, oob_select: oobSelect, dst_sel: dstSel };
  },
  // Each family numbers its formats in its own way.
  comparable: (fields, sameTarget) => sameTarget ? fields : { ...fields, format: void 0 }
};

export {
  BUFFER_FORMATS,
  BUFFER
};
