//! Bulk data in an answer, which crosses to JavaScript as a typed array or an image. Each is a copy:
//! a view of the solver's memory would be emptied as soon as that memory grew.

use js_sys::{Float64Array, Int32Array, Uint8Array};
use serde::de::{Deserialize, Deserializer};
use serde::ser::{Error, Serialize, Serializer};
use serde_wasm_bindgen::preserve;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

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

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export type Floats = Float64Array;
export type Ints = Int32Array;
export type Bytes = Uint8Array;
export type Pixels = ImageData;
";

macro_rules! typed_array {
    ($buffer:ty => $array:ty) => {
        impl Serialize for $buffer {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                preserve::serialize(&<$array>::from(self.0.as_slice()), serializer)
            }
        }
    };
}

typed_array!(Floats => Float64Array);
typed_array!(Ints => Int32Array);
typed_array!(Bytes => Uint8Array);

impl<'de> Deserialize<'de> for Bytes {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        preserve::deserialize(deserializer).map(|array: Uint8Array| Self(array.to_vec()))
    }
}

impl<'de> Deserialize<'de> for Floats {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        preserve::deserialize(deserializer).map(|array: Float64Array| Self(array.to_vec()))
    }
}

impl Serialize for Pixels {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rgba = Clamped(self.rgba.as_flattened());
        // This image is a view of the solver's memory, so it is cloned before that can change.
        ImageData::new_with_u8_clamped_array(rgba, self.width as u32)
            .and_then(|view| structured_clone(&view))
            .map_err(|_| S::Error::custom("the pixels do not make an image"))
            .and_then(|image| preserve::serialize(&image, serializer))
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_name = structuredClone)]
    fn structured_clone(value: &JsValue) -> Result<JsValue, JsValue>;
}
