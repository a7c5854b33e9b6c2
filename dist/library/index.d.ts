interface Location {
	file: string;
	line?: number;
}
interface Problem extends Partial<Location> {
	message: string;
}
type ErrorCode = "invalid" | "machine" | "no-result" | "cancelled";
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
};
type ColumnType = keyof typeof TYPE_WORDS;
interface Column {
	name: string;
	type: ColumnType;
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
}
type FieldValue = string | number | number[];
interface ResourceRecord {
	register: number;
	[field: string]: FieldValue;
}
interface Table {
	count: number;
	width: number;
	words: Uint32Array;
}
type AxisValue = string | number;
type SweepPoint = Record<string, AxisValue>;
type Marks = Uint8Array;
interface Results {
	outputs: Table;
	/** Absent when no word is marked. */
	marks?: Marks;
}
interface UnmetExpectation {
	/** From 1. */
	row: number;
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
declare const FAILURE_KINDS: readonly [
	"assembly",
	"fault",
	"timeout",
	"unsupported"
];
interface Failure extends Problem {
	kind: (typeof FAILURE_KINDS)[number];
}
type ResultKind = "hardware" | "stand-in" | "emulator";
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
	runtime: RuntimeName;
	kind: ResultKind;
	device: Device;
	assembler: {
		name: AssemblerName;
		version: string;
	};
}
type PlainSettings = Omit<Settings, "timeoutSeconds">;
interface Definition extends PlainSettings {
	body: string;
	/** All seven, less those that the target does not have. */
	modes: Partial<Modes>;
	extraBytes: number;
	extraSha256: string;
	descriptors: ResourceRecord[];
	sweep: SweepPoint;
}
interface Report extends Results {
	name?: string;
	probe?: string;
	description?: string;
	target: string;
	setup?: Setup;
	definition: Definition;
	encoding?: number[];
	inputColumns?: Column[];
	outputColumns?: Column[];
	/** The register behind each output word. */
	outputRegisters: string[];
	inputs: Table;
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
type CaseStatus = "same" | "changed" | "new" | "removed" | "failed" | "skipped";
type Counts = Record<CaseStatus | "drifted" | "unmet", number>;
interface WordDifference {
	/** In the later report, from 1. */
	row: number;
	input: number[];
	register: string;
	before: number;
	after: number;
	cause: string;
}
/** What `compare --format json` prints and the library's `compare` returns. docs/comparing.md explains each field. */
export interface ComparisonResult {
	schema_version: number;
	identical: boolean;
	before: Record<string, unknown>;
	after: Record<string, unknown>;
	counts: Counts;
	cases: ComparedCase[];
}
interface ComparedCase extends Partial<ComparedWords> {
	name: string;
	probe: string;
	status: CaseStatus;
	note?: string;
	failure?: Failure;
	expectations?: ExpectationResult;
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
	};
	causes: Record<string, number>;
	differences: WordDifference[];
}
export interface CompareOptions {
	/** Compare two reports even if their settings or inputs differ. Runs always may. */
	allowChanges?: boolean;
	/** How many differing words to list for each case; all are counted. 20 by default. */
	maxDifferences?: number;
}
/** Compares two report files, or two runs' folders, bit for bit. */
export declare function compare(before: string, after: string, options?: CompareOptions): Promise<ComparisonResult>;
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
interface RunOptions extends DeviceOptions {
	/** The run's folder. An earlier run there is replaced once this one is whole. */
	out: string;
	/** Probe ids or case names; `*` matches any text. */
	only?: string[];
	shard?: Shard;
	commit?: string;
	/** Aborting ends the worker and leaves a valid run of what was measured so far. */
	signal?: AbortSignal;
	/** Called once the device is open, with any remarks on how it was chosen. */
	onStart?(setup: Setup, notes: string[]): void;
	/** Such as that another job has the GPU. */
	onNote?(note: string): void;
	onReport?(report: Report): void;
	onProgress?(done: number, total: number): void;
}
interface ProbeSettings {
	modes: Modes;
	/** 32 by default. */
	wave?: WaveSize;
	/** In bytes; 4096 by default. */
	lds?: number;
	/** `fine` by default. */
	memory?: MemoryKind;
	/** Bytes that follow the rows in the input. */
	extra?: Uint8Array;
	/** How many registers from v10 are results; all 16 by default. */
	outputs?: number;
	/** For each dispatch, in seconds; 10 by default. */
	timeout?: number;
}
export interface ProbeOptions extends ProbeSettings, DeviceOptions {
	/** The assembly under test. */
	body: string;
	/** Four unsigned 32-bit words a row. */
	rows: readonly ArrayLike<number>[];
	/** Allows macros and directives. Only for bodies of your own. */
	trustBody?: boolean;
	signal?: AbortSignal;
}
export interface ProbeResult {
	/** Each row's output words. */
	outputs: number[][];
	/** Only a GPU gives true. */
	hardwareExecuted: boolean;
	/** For each row, a bit for each word that the emulator only approximates. Absent when there is none. */
	approximate?: number[];
	/** Traps in the body, such as a load that is not waited for. */
	warnings: Problem[];
	/** Absent when there were no rows, and so nothing ran. */
	setup?: Setup;
}
export interface RunManifestOptions extends Omit<RunOptions, "commit" | "onStart" | "onNote" | "onReport"> {
	/** `hw-oracle.yml` by default. */
	manifest?: string;
	/** Allows macros and directives. Only for bodies of your own. */
	trustBody?: boolean;
}
export interface RunResult extends RunIndex {
	/** Only a GPU gives true. */
	hardwareExecuted: boolean;
}
/** Runs one body over some rows. Throws an `OracleError` where there is no answer. */
export declare function probe(options: ProbeOptions): Promise<ProbeResult>;
/** Measures a manifest into the folder `out`. A case that fails is listed as failed, not thrown. */
export declare function run({ manifest, ...options }: RunManifestOptions): Promise<RunResult>;

export {};
