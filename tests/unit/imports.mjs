// Which source file names which, in the solver and on the page. Tests are left out.

import { readdirSync, readFileSync } from "node:fs";
import { posix, sep } from "node:path";
import { inRoot } from "../../tools/shell.mjs";

/** Each file's text, by its path within `folder`. */
export function sources(folder, ending) {
  const names = readdirSync(inRoot(folder), { recursive: true }).map((it) =>
    it.replaceAll(sep, "/"),
  );
  const own = names.filter((it) => it.endsWith(ending) && !/(^|\/)tests(\/|\.rs)/.test(it));
  return new Map(own.map((it) => [it, readFileSync(inRoot(folder, it), "utf8")]));
}

/** `a::{b, c::{d}}` gives `a::b` and `a::c::d`. */
function flattened(code) {
  const inner = code.replace(/((?:\w+::)+)\{([^{}]*)\}/g, (_, stem, names) =>
    names
      .split(",")
      .filter((it) => it.trim())
      .map((it) => stem + it.trim())
      .join(", "),
  );
  return inner === code ? code : flattened(inner);
}

/** A path leads to the last file that it goes through, so a name that a `mod.rs` passes on counts as that file's. */
export function rustImports(files) {
  const fileOf = (path) =>
    [`${path.join("/")}.rs`, [...path, "mod.rs"].join("/")].find((it) => files.has(it)) ??
    (path.length > 0 ? fileOf(path.slice(0, -1)) : "lib.rs");
  const importsOf = (file, text) => {
    const own = file
      .replace(/(\/mod|^lib)?\.rs$/, "")
      .split("/")
      .filter(Boolean);
    const code = flattened(text.split("#[cfg(test)]\nmod tests {")[0].replace(/\/\/.*/g, ""));
    const children = Array.from(code.matchAll(/\bmod (\w+);/g), (it) => it[1]);
    const spelt = code.replace(/(?<![\w:])(\w+)::/g, (all, it) =>
      children.includes(it) ? `self::${all}` : all,
    );
    const paths = spelt.matchAll(/(?<!\(in )\b(crate|self|super)((?:::\w+)+)/g);
    const named = Array.from(paths, ([, root, rest]) => {
      const steps = (root + rest).split("::");
      const up = steps.filter((it) => it === "super").length;
      const stem = root === "crate" ? [] : own.slice(0, own.length - up);
      return fileOf([...stem, ...steps.slice(up || 1)]);
    });
    return [...new Set(named)].filter((it) => it !== file);
  };
  return new Map(Array.from(files, ([file, text]) => [file, importsOf(file, text)]));
}

export function pageImports(files) {
  const importsOf = (file, text) =>
    Array.from(text.matchAll(/from "(\..*\.ts)"/g), ([, path]) => posix.join(file, "..", path));
  return new Map(Array.from(files, ([file, text]) => [file, importsOf(file, text)]));
}

/** Some ways round, each as a line of text. There is at least one wherever imports run both ways. */
export function cycles(imports) {
  const [found, done] = [[], new Set()];
  const visit = (file, path) => {
    if (path.includes(file)) found.push([...path.slice(path.indexOf(file)), file].join(" → "));
    if (path.includes(file) || done.has(file)) return;
    for (const next of imports.get(file) ?? []) visit(next, [...path, file]);
    done.add(file);
  };
  for (const file of imports.keys()) visit(file, []);
  return found;
}
