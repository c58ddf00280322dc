import { existsSync, rmSync } from "node:fs";
import { delimiter, join } from "node:path";
import { Failure, inRoot, output, succeeds, which } from "../shell.mjs";

export const WASM_TARGET = "wasm32-unknown-unknown";

const CONDA_PREFIX = inRoot("build", "toolchain");

/** Leaves on PATH a Rust toolchain that can build WebAssembly. */
export function setUpRust() {
  if (hasWasmTarget() || adoptCondaToolchain()) return;
  console.error(`Installing Rust's ${WASM_TARGET} target…`);
  if (succeeds("rustup", "target", "add", WASM_TARGET) && hasWasmTarget()) return;
  if (which("micromamba") && installFromCondaForge() && adoptCondaToolchain()) return;
  throw new Failure(
    `Boardwalk needs Rust with the ${WASM_TARGET} target, and could not install it.\n` +
      `Install Rust from https://rustup.rs, then run: rustup target add ${WASM_TARGET}`,
  );
}

/** Adds rustfmt and clippy to a toolchain that came without them. */
export function setUpRustChecks() {
  if (output("cargo", "fmt", "--version") && output("cargo", "clippy", "--version")) return;
  if (!succeeds("rustup", "component", "add", "rustfmt", "clippy")) {
    throw new Failure("The tests need rustfmt and clippy. Install both, then try again.");
  }
}

function adoptCondaToolchain() {
  const programs = join(CONDA_PREFIX, "bin");
  if (!hasWasmTarget(join(programs, "rustc"))) return false;
  process.env.PATH = [programs, process.env.PATH].join(delimiter);
  return true;
}

function hasWasmTarget(rustc = "rustc") {
  const folder = output(rustc, "--print", "target-libdir", "--target", WASM_TARGET);
  return folder !== undefined && existsSync(folder);
}

/** A target fits only the compiler that it was built with, so this is a whole private toolchain. */
function installFromCondaForge() {
  console.error("rustup could not add it. Installing a toolchain from conda-forge…");
  const options = ["--yes", "--prefix", CONDA_PREFIX, "--channel", "conda-forge"];
  // An install that was interrupted would be in the way.
  rmSync(CONDA_PREFIX, { recursive: true, force: true });
  return succeeds("micromamba", "create", ...options, "rust", `rust-std-${WASM_TARGET}`);
}
