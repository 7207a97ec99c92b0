//! Values in the extensions of a glTF, which the gltf crate leaves as JSON. One that is wrong counts as absent.

use serde_json::Value;

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub fn index(value: &Value) -> Option<usize> {
    value.as_u64()?.try_into().ok()
}

pub fn number(value: &Value) -> Option<f32> {
    Some(value.as_f64()? as f32).filter(|it| it.is_finite())
}

pub fn numbers<const N: usize>(value: &Value) -> Option<[f32; N]> {
    list(value).get(..N)?.iter().map(number).collect::<Option<Vec<_>>>()?.try_into().ok()
}
