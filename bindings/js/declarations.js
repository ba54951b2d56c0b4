// The C headers as TypeScript, so that no name, number or signature is written twice.

/** The names that start with `prefix`, which must be numbered in order from `first`. */
function names(header, prefix, first) {
  const found = [...header.matchAll(RegExp(`^(?:#define| ) BOARDRAY_${prefix}_(\\w+) (?:= )?(\\d+)`, "gm"))];
  if (found.length === 0 || found.some(([, , number], index) => Number(number) !== first + index)) {
    throw new Error(`BOARDRAY_${prefix}_* are not numbered in order`);
  }
  return found.map(([, name]) => name);
}

/** In WebAssembly a 64-bit integer is a bigint. Pointers, sizes, letters and statuses are numbers. */
const typeOf = (declaration) => (/^\s*uint64_t \w+$/.test(declaration) ? "bigint" : "number");

function signature([, start, name, list]) {
  const parameters = list === "void" ? [] : list.split(",");
  const typed = parameters.map((parameter) => `${parameter.match(/(\w+)[^ *]*$/)[1]}: ${typeOf(parameter)}`);
  return `  ${name}: (${typed.join(", ")}) => ${typeOf(start + name)};`;
}

export function declarations(header) {
  const list = (name, values) => `export const ${name} = ${JSON.stringify(values)} as const;`;
  return [
    list("CAUSES", names(header, "ERROR", 1)),
    list("VERDICTS", names(header, "VERDICT", 0)),
    list("FORMATS", names(header, "FORMAT", 0).map((name) => name.toLowerCase())),
    ...Array.from(header.matchAll(/^#define BOARDRAY_(\w+) (\d+)$/gm), ([, name, value]) => `export const ${name} = ${value};`),
    "export interface Library {",
    ...Array.from(header.matchAll(/^([a-z].*[ *])(\w+)\(([^;()]*)\);/gm), signature),
    "}\n",
  ].join("\n");
}
