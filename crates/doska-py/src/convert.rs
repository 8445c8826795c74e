//! Python values to ours, failing only with `ValueError` or `TypeError`.

use std::fmt::Display;

use doska::Lang;
use pyo3::exceptions::{PyOverflowError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString, PyTuple};

pub(crate) fn value_error(error: impl Display) -> PyErr {
    PyValueError::new_err(error.to_string())
}

pub(crate) fn type_error(place: impl Display, wanted: &str, got: &Bound<'_, PyAny>) -> PyErr {
    let name = got.get_type().name().map_or_else(|_| "that".to_owned(), |name| name.to_string());
    PyTypeError::new_err(format!("{place} must be {wanted}, not {name}"))
}

/// An integer argument. One that does not fit is a `ValueError`, not an `OverflowError`.
#[derive(Clone, Copy)]
pub(crate) struct Int<T>(pub(crate) T);

impl<'a, 'py, T: FromPyObject<'a, 'py, Error = PyErr>> FromPyObject<'a, 'py> for Int<T> {
    type Error = PyErr;

    #[inline]
    fn extract(value: Borrowed<'a, 'py, PyAny>) -> PyResult<Self> {
        value.extract().map(Self).map_err(|error: PyErr| {
            if error.is_instance_of::<PyOverflowError>(value.py()) {
                let shown = value.str().map_or_else(|_| "a number".to_owned(), |n| n.to_string());
                value_error(format_args!("{shown:.40} is out of range"))
            } else {
                error
            }
        })
    }
}

pub(crate) fn lang(code: &str) -> PyResult<Lang> {
    Lang::from_tag(code).ok_or_else(|| {
        let codes: Vec<_> = Lang::ALL.iter().map(|lang| format!("'{}'", lang.code())).collect();
        value_error(format_args!("lang must be {}", codes.join(" or ")))
    })
}

/// The items of a list, a tuple or an array.
#[inline]
pub(crate) fn items<'py>(
    value: &Bound<'py, PyAny>,
    place: impl Display,
) -> PyResult<Bound<'py, PyTuple>> {
    if let Ok(list) = value.cast::<PyList>() {
        Ok(list.to_tuple())
    } else if let Ok(tuple) = value.cast::<PyTuple>() {
        Ok(tuple.clone())
    } else if let Ok(list) = value.call_method0("tolist").and_then(|l| Ok(l.cast_into::<PyList>()?))
    {
        Ok(list.to_tuple())
    } else {
        Err(type_error(place, "a list", value))
    }
}

/// The text of a `str`, or `None` for any other type.
pub(crate) fn text(value: &Bound<'_, PyAny>) -> Option<String> {
    value.cast::<PyString>().ok().map(|text| text.to_string_lossy().into_owned())
}
