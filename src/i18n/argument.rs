//! The types that a message accepts as arguments.

use fluent_bundle::FluentValue;
use std::rc::Rc;

/// A string, which is inserted verbatim, or an unsigned integer, which is grouped and can select a plural form.
pub trait Argument {
    fn to_fluent(&self) -> FluentValue<'_>;
}

impl Argument for str {
    fn to_fluent(&self) -> FluentValue<'_> {
        self.into()
    }
}

impl Argument for String {
    fn to_fluent(&self) -> FluentValue<'_> {
        self.as_str().into()
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn to_fluent(&self) -> FluentValue<'_> {
        T::to_fluent(self)
    }
}

impl<T: Argument + ?Sized> Argument for Rc<T> {
    fn to_fluent(&self) -> FluentValue<'_> {
        T::to_fluent(self)
    }
}

macro_rules! impl_integer_argument {
    ($($integer:ty),*) => {$(
        impl Argument for $integer {
            fn to_fluent(&self) -> FluentValue<'_> {
                convert_integer(*self as u64)
            }
        }
    )*};
}

impl_integer_argument!(u8, u16, u32, u64, usize);

/// Fluent stores numbers as `f64`, so an integer that would be rounded is passed already formatted.
fn convert_integer(value: u64) -> FluentValue<'static> {
    if value < 1 << f64::MANTISSA_DIGITS { value.into() } else { group_thousands(value).into() }
}

pub(super) fn group_thousands(value: u64) -> String {
    match value {
        0..1000 => value.to_string(),
        _ => format!("{},{:03}", group_thousands(value / 1000), value % 1000),
    }
}
