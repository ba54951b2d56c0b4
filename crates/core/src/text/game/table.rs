//! Lines of fields, as CSV has them, and the header that may name the fields.

use super::words::{Look, Size, count_moves, names_moves, result};
use crate::board::Error;
use crate::text::lex::{Lexed, Scan, count, find};

/// The longest header, in bytes.
pub const MAX_HEADER: usize = 8192;

/// The fields of a line, each without the blanks round it.
#[derive(Clone, Copy)]
pub struct Cells<'a> {
    rest: Option<Scan<'a>>,
    pub delimiter: u8,
    /// Whether a comment or a variation holds together, as it does in a line with no header.
    groups: bool,
}

impl<'a> Cells<'a> {
    pub fn new(line: Scan<'a>, delimiter: u8) -> Self {
        Self { rest: Some(line), delimiter, groups: false }
    }

    /// The fields of a line that says by itself how they are parted: by the first of a tab, `;`, `|`
    /// and a comma that it has, or else by spaces. Tabs before a `|` only line it up.
    pub fn of_line(line: Scan<'a>) -> Self {
        let (mut scan, mut groups, mut found) = (line.trimmed(), true, 4);
        while let Some(at) = find(scan.rest(), *b"\t;|,\"{(#") {
            scan.skip(at);
            if skip_quoted(&mut scan) || skip_group(&mut scan, &mut groups) {
                continue;
            }
            let mark = scan.take(1).byte();
            scan.take_while(|byte| b" \t".contains(&byte));
            let is_padding = mark == Some(b'\t') && scan.byte() == Some(b'|');
            let rank = b"\t;|,".iter().position(|&it| Some(it) == mark && !is_padding);
            found = found.min(rank.unwrap_or(4));
        }
        let delimiter = b"\t;|, "[found % 5];
        let line = if delimiter == b' ' { line.trimmed() } else { line };
        Self { rest: Some(line), delimiter, groups: true }
    }
}

impl<'a> Iterator for Cells<'a> {
    type Item = Scan<'a>;

    #[inline]
    fn next(&mut self) -> Option<Scan<'a>> {
        let mut scan = self.rest?;
        scan.take_while(|byte| byte == b' ');
        let start = scan;
        if scan.byte() == Some(b'"') {
            skip_quoted(&mut scan);
        }
        loop {
            let end = match self.groups {
                true => find(scan.rest(), [self.delimiter, b'{', b'(', b'#']),
                false => find(scan.rest(), [self.delimiter]),
            };
            scan.skip(end.unwrap_or(usize::MAX));
            if self.delimiter == b' ' {
                skip_spaced_result(&mut scan, start);
            }
            let field = start.until(scan);
            if scan.is_empty() || scan.byte() == Some(self.delimiter) {
                self.rest = scan.eat(self.delimiter).then_some(scan);
                return Some(field.trimmed());
            } else if !skip_group(&mut scan, &mut self.groups) {
                scan.skip(1);
            }
        }
    }
}

/// Moves past a value in quotes, in which two stand for one, if it is closed.
fn skip_quoted(scan: &mut Scan) -> bool {
    let mut ahead = *scan;
    while ahead.eat(b'"') {
        let Some(at) = find(ahead.rest(), [b'"']) else { return false };
        ahead.skip(at + 1);
    }
    core::mem::replace(scan, ahead).at() < ahead.at()
}

/// Moves past a space and a result such as `33 - 31`, if the field that has begun ends with a square.
fn skip_spaced_result(scan: &mut Scan, field: Scan) {
    let mut end = *scan;
    if matches!(field.until(end).rest(), [.., b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8'])
        && !end.take_while(|byte| byte == b' ').is_empty()
        && result(&mut end).flatten().is_some()
        && end.byte().is_none_or(|it| it == b' ')
        && count(scan.until(end).trimmed().rest(), |byte| byte == b' ') == 2
    {
        *scan = end;
    }
}

/// Moves past a comment or a variation. After one that is not closed, none is looked for.
fn skip_group(scan: &mut Scan, groups: &mut bool) -> bool {
    let end = match scan.rest() {
        [b'{', ..] if *groups => find(scan.rest(), [b'}']),
        [b'(', ..] if *groups => find(scan.rest(), [b')']),
        [b'#', b' ', ..] => Some(scan.rest().len()),
        _ => return false,
    };
    *groups &= end.is_some();
    end.map(|end| scan.skip(end + 1)).is_some()
}

/// A field without the quotes round it, and whether it had any.
pub fn unquoted(field: Scan<'_>) -> (Scan<'_>, bool) {
    match field.rest() {
        [b'"', text @ .., b'"'] => (field.after(1).take(text.len()), true),
        [b'\'', text @ .., b'\''] => (field.after(1).take(text.len()), false),
        _ => (field, false),
    }
}

/// A line that names the fields of those below it.
#[derive(Clone, Copy)]
pub struct Header<'a> {
    pub line: Scan<'a>,
    pub delimiter: u8,
}

impl<'a> Header<'a> {
    pub const NONE: Self = Self { line: Scan::EMPTY, delimiter: b',' };

    pub fn new(line: Scan<'a>) -> Self {
        let delimiter = Some(Cells::of_line(line).delimiter).filter(|&it| it != b' ');
        Self { line, delimiter: delimiter.unwrap_or(b'\t') }
    }

    pub fn names(self) -> Cells<'a> {
        Cells::new(self.line, self.delimiter)
    }

    /// Whether it has several fields, of which one is called `moves` or the like and none is moves.
    pub fn names_moves(self) -> bool {
        self.names().nth(1).is_some()
            && self.names().any(|name| names_moves(unquoted(name).0))
            && self.names().all(|name| count_moves(name) < 2)
    }

    /// Whether all its fields are names, and at least two have more than a letter.
    pub fn is_all_names(self) -> bool {
        let names = || self.names().map(|name| unquoted(name).0);
        let is_name = |name: Scan| {
            name.byte().is_none_or(|byte| byte > b'@' && byte != b'[')
                && name.rest().len() < 60
                && !name.rest().contains(&b'/')
                && Size::EIGHT.words(name).all(|word| word.0 != Look::Moves)
        };
        names().all(is_name) && names().filter(|name| name.rest().len() > 1).count() > 1
    }

    /// Whether a line of the table is empty, a rule, or the header again.
    pub fn is_no_row(self, line: Scan) -> bool {
        let is_filler = |byte: &u8| *byte == self.delimiter || b" \t\"-=:+|".contains(byte);
        line.rest().iter().all(is_filler) || line.rest() == self.line.rest()
    }

    /// Refuses a row that has more or fewer fields than the header, or an open quote.
    pub fn check(self, row: Scan) -> Lexed {
        let mut found = 0;
        for cell in Cells::new(row, self.delimiter) {
            let is_open = cell.byte() == Some(b'"') && !skip_quoted(&mut { cell });
            cell.refuse_if(
                is_open,
                Error::Truncated,
                "the line is cut short: this quote is never closed",
            )?;
            found += 1;
        }
        let wanted = self.names().take(found + 1).count();
        let (error, than) =
            if found < wanted { (Error::Truncated, "fewer") } else { (Error::Syntax, "more") };
        let fault = row.fault(error, "the line has %n field%s, which is %t than its header names");
        if found == wanted { Ok(()) } else { Err(fault.with([found as u32]).naming(than)) }
    }

    /// The length of the row that starts the text: to a line break that is not in a quoted field. A
    /// quote that nothing closes at the end of a field holds no line break. `None` if the rest of the
    /// file may matter, which it cannot when the text `is_all`.
    pub fn row_length(self, text: Scan, is_all: bool) -> Option<usize> {
        let mut scan = text;
        loop {
            scan.take_while(|byte| byte == b' ');
            let mut after = scan;
            if scan.byte() == Some(b'"') {
                let is_closed = skip_quoted(&mut after);
                after.take_while(|byte| byte == b' ');
                match after.byte().filter(|_| is_closed) {
                    None if !is_all => return None,
                    Some(next) if ![self.delimiter, b'\n', b'\r'].contains(&next) => {}
                    _ => scan = after,
                }
            }
            scan.skip(find(scan.rest(), [self.delimiter, b'\n', b'\r']).unwrap_or(usize::MAX));
            if !scan.eat(self.delimiter) {
                return (is_all || !scan.is_empty()).then_some(scan.at() - text.at());
            }
        }
    }
}
