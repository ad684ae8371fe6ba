//! Numbers and times as people read them.

use super::{Message, ToMessage, msg};

/// Past this, a float would drop digits.
const MOST_EXACT: u128 = 1 << 53;

macro_rules! integers {
    ($($kind:ty),+) => {$(
        impl ToMessage for $kind {
            fn to_message(&self) -> Message {
                let is_exact = (*self as i128).unsigned_abs() <= MOST_EXACT;
                if is_exact { Message::number(*self as f64, None) } else { Message::verbatim(self) }
            }
        }
    )+};
}
integers!(u8, u16, u32, u64, usize, i8, i16, i32, i64, isize);

impl ToMessage for f64 {
    fn to_message(&self) -> Message {
        Message::number(*self, None)
    }
}

impl ToMessage for f32 {
    /// By way of its digits, or 1.2 would widen to 1.2000000476837158.
    fn to_message(&self) -> Message {
        Message::number(self.to_string().parse().unwrap_or(f64::NAN), None)
    }
}

/// With so many decimals.
pub(crate) fn fixed(value: impl Into<f64>, decimals: u8) -> Message {
    Message::number(value.into(), Some(decimals))
}

/// The same with its sign, plus too.
pub(crate) fn signed(value: impl Into<f64>, decimals: u8) -> Message {
    let unit = 10f64.powi(decimals.into());
    let value = (value.into() * unit).round() / unit;
    if value < 0.0 { fixed(value, decimals) } else { msg!("common-gain", amount = fixed(value, decimals)) }
}

#[cfg(feature = "app")]
pub(crate) fn percent(value: impl ToMessage) -> Message {
    msg!("common-percent", value)
}

/// To the nearest whole number.
pub(crate) fn rounded(value: f64) -> Message {
    Message::number(value.round(), None)
}

/// A score or a term: whole if it is whole or large, and else to two places.
pub(crate) fn figure(value: f64) -> Message {
    if value.abs() >= 1000.0 || (value - value.round()).abs() < 1e-9 { rounded(value) } else { fixed(value, 2) }
}

/// Sixtieths of a second as `m:ss`.
pub(crate) fn clock(ticks: u32) -> Message {
    Message::verbatim(format_args!("{}:{:02}", ticks / 3600, ticks / 60 % 60))
}

/// Sixtieths of a second as `m:ss.t`.
pub(crate) fn stopwatch(ticks: u32) -> Message {
    Message::verbatim(format_args!("{}.{}", clock(ticks), ticks % 60 / 6))
}

/// `175080.5` as `175,080.5`.
pub(super) fn grouped(value: f64, decimals: Option<usize>) -> String {
    let mut text = decimals.map_or_else(|| value.to_string(), |decimals| format!("{value:.decimals$}"));
    let (first_digit, mut end) = (usize::from(text.starts_with('-')), text.find('.').unwrap_or(text.len()));
    while end > first_digit + 3 {
        end -= 3;
        text.insert(end, ',');
    }
    text
}

/// `1st`, `2nd` and so on.
pub(crate) fn ordinal(place: u8) -> Message {
    msg!("ordinal", place)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_as_people_write_them() {
        let cases = [
            (175_080.to_message(), "175,080"),
            ((-999).to_message(), "-999"),
            (u64::MAX.to_message(), "18446744073709551615"),
            (1.2f32.to_message(), "1.2"),
            (rounded(-0.2), "0"),
            (rounded(-1234.5), "-1,235"),
            (figure(0.125_1), "0.13"),
            (fixed(1234.0, 1), "1,234.0"),
            (stopwatch(61 * 60 + 33), "1:01.5"),
        ];
        for (message, words) in cases {
            assert_eq!(message.to_string(), words);
        }
    }
}
