//! Some browsers have got SIMD arithmetic wrong, so each instance proves itself before it is used.

use wasm_bindgen::prelude::*;

use crate::problems::{Notation, answer};

/// Known answers through the knight's kernel, the robots', and that for other jumps.
const KNOWN: [(&str, &str); 3] = [
    ("#/knight?n=24&k=70&x=12&y=12", "0.11152615725"),
    ("#/robots?n=8&k=10", "23.120740"),
    ("#/knight?n=17&k=1&x=0&y=0&piece=king", "0.375"),
];

#[wasm_bindgen(start)]
fn check_arithmetic() -> Result<(), JsValue> {
    let is_right = |(link, known)| answer(link, Notation::Contest).is_ok_and(|it| it == known);
    if KNOWN.into_iter().all(is_right) {
        return Ok(());
    }
    let error = js_sys::Error::new("This WebAssembly engine gets known answers wrong.");
    error.set_name("ArithmeticError");
    Err(error.into())
}
