//! What clap finds wrong with the arguments, in the catalogue's words.

use std::error::Error as _;
use std::num::ParseIntError;

use clap::error::{ContextKind, ContextValue, Error, ErrorKind};

use crate::game::terminal::output;
use crate::locale::{Catalogue, Language, Message, Separator, msg};

/// Prints the error, or the help that was asked for, and ends the process.
pub(super) fn exit(error: &Error) -> ! {
    let is_help = !error.use_stderr() || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand;
    // Clap's own English has tips that it gives only as sentences.
    if is_help || Catalogue::current().language() == Language::English {
        error.exit();
    }
    let similar = [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    let names = Message::list(Separator::Or, similar.map(|kind| context(error, kind)));
    let tip = (!names.is_empty()).then(|| format!("  {}", msg!("cli-similar", names)));
    let usage = error.get(ContextKind::Usage).map(ToString::to_string);
    let usage = usage.map(|usage| usage.replacen("Usage:", &msg!("help-usage").to_string(), 1));
    let parts = [Some(describe(error).into()), tip, usage, Some(msg!("cli-try-help").into())];
    output::complain(parts.into_iter().flatten().collect::<Vec<String>>().join("\n\n"));
    std::process::exit(error.exit_code())
}

fn context(error: &Error, kind: ContextKind) -> Message {
    match error.get(kind) {
        Some(ContextValue::Strings(names)) => Message::list(Separator::Comma, names),
        other => other.map(Message::verbatim).unwrap_or_default(),
    }
}

fn describe(error: &Error) -> Message {
    let [argument, value, other, choices] =
        [ContextKind::InvalidArg, ContextKind::InvalidValue, ContextKind::PriorArg, ContextKind::ValidValue]
            .map(|kind| context(error, kind));
    let invalid = |cause: Message| msg!("cli-invalid-value", value, flag = argument, cause);
    match error.kind() {
        ErrorKind::UnknownArgument => msg!("cli-unknown-argument", argument),
        ErrorKind::InvalidSubcommand => {
            msg!("cli-unknown-command", command = context(error, ContextKind::InvalidSubcommand))
        }
        ErrorKind::MissingSubcommand => msg!("cli-missing-command"),
        ErrorKind::MissingRequiredArgument => msg!("cli-missing-arguments", argument),
        ErrorKind::InvalidValue if value.is_empty() => msg!("cli-missing-value", argument),
        ErrorKind::InvalidValue => invalid(msg!("fields-expected-one", choices)),
        ErrorKind::ValueValidation => invalid(cause(error)),
        ErrorKind::TooManyValues | ErrorKind::TooFewValues | ErrorKind::WrongNumberOfValues => {
            msg!("cli-wrong-number-of-values", argument)
        }
        ErrorKind::ArgumentConflict if argument == other => msg!("cli-repeated-argument", argument),
        ErrorKind::ArgumentConflict => msg!("cli-conflicting-arguments", argument, other),
        _ => msg!("cli-unreadable-arguments"),
    }
}

/// Why a value was refused. Our own parsers say so in the language already.
fn cause(error: &Error) -> Message {
    let Some(source) = error.source().filter(|source| !source.is::<ParseIntError>()) else {
        return msg!("cli-expected-whole-number");
    };
    let words = source.to_string();
    // Clap gives a range only in a sentence, such as `0 is not in 1..=9`.
    match words.split_once(" is not in ").and_then(|(_, range)| range.split_once("..")) {
        Some((least, end)) => match end.strip_prefix('=') {
            Some(most) => msg!("fields-expected-least-to-most", least, most),
            None => msg!("cli-expected-at-least", least),
        },
        None => Message::verbatim(words),
    }
}
