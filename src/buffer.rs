//! Bulk data in an answer. `wasm` hands each kind over as a typed array or an image.

/// Crosses as a `Float64Array`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Floats(pub(crate) Vec<f64>);

/// Crosses as an `Int32Array`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Ints(pub(crate) Vec<i32>);

/// Crosses as a `Uint8Array`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Bytes(pub(crate) Vec<u8>);

/// One pixel a square, top row first. Crosses as `ImageData`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pixels {
    pub(crate) width: usize,
    pub(crate) rgba: Vec<[u8; 4]>,
}
