//! Values, and refusals, on their way to and from JavaScript.

use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::error::{Cause, Error, Limit, Quantity};

/// A typed value for JavaScript. A refusal is thrown as a plain `SolverError` object.
pub(super) type Reply<T> = Result<Ts<T>, JsValue>;

pub(super) fn from_js<T>(value: Ts<T>) -> Result<T, JsValue>
where
    T: Tsify<JsType: Clone> + DeserializeOwned,
{
    Ok(value.to_rust().map_err(JsError::from)?)
}

pub(super) fn to_js<T: Tsify + Serialize>(value: &T) -> Reply<T> {
    Ok(value.into_ts().map_err(JsError::from)?)
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        serde_wasm_bindgen::to_value(&error).unwrap_or_else(Self::from)
    }
}

impl From<Cause> for JsValue {
    fn from(cause: Cause) -> Self {
        Error::from(cause).into()
    }
}

/// The accepted range of a quantity.
#[wasm_bindgen]
pub fn limit(quantity: Ts<Quantity>) -> Reply<Limit> {
    to_js(&from_js(quantity)?.limit())
}
