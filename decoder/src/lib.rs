//! Bytes to text. The tables of the code pages are a third of the solver's size, so this is a wasm
//! module of its own, which the page unpacks when a file is first opened.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The same text in UTF-8. A `country`, such as `ro`, settles what a short file leaves open.
#[cfg_attr(feature = "wasm-bindgen", wasm_bindgen::prelude::wasm_bindgen)]
pub fn utf8(bytes: &[u8], country: &str) -> Vec<u8> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let encoding = detector.guess(Some(country.as_bytes()), Utf8Detection::Allow);
    encoding.decode(bytes).0.into_owned().into_bytes()
}
