//! Makes LeetCode's two names give way to a program's own functions in a static link.
//!
//! They become weak symbols, which changes no instruction. MinGW's linker cannot call a weak
//! function of another object, so for Windows each gets a member of its own, which a linker takes
//! only if the program lacks that name, and which jumps to the same function under our own name.

use crate::Result;
use crate::archive::{Member, definition};
use object::{File, ObjectSymbol, elf, macho, pe};
use std::io::Write;
use std::process::{Command, Stdio};
use wasmparser::{KnownCustom, Linking, Parser, Payload, SymbolFlags, SymbolInfo};

struct Function {
    name: &'static str,
    own_name: &'static str,
    signature: &'static str,
    arguments: &'static str,
}

const FUNCTIONS: [Function; 2] = [
    Function {
        name: "checkMove",
        own_name: "boardray_leetcode_check_move",
        signature: "(a: *mut (), b: i32, c: *mut (), d: i32, e: i32, f: i8) -> bool",
        arguments: "(a, b, c, d, e, f)",
    },
    Function {
        name: "numRookCaptures",
        own_name: "boardray_leetcode_rook_captures",
        signature: "(a: *mut (), b: i32, c: *mut ()) -> i32",
        arguments: "(a, b, c)",
    },
];

/// The members of the static library, from boardray's object. A second pass changes nothing.
pub fn give_way(object: &[u8], windows_target: Option<&str>) -> Result<Vec<Member>> {
    let file = File::parse(object)?;
    let mut members = vec![Member { name: "boardray.o".into(), object: object.to_vec() }];
    for function in &FUNCTIONS {
        if let Some(symbol) = definition(&file, function.name) {
            let (offset, binding) = new_binding(object, &file, symbol.index(), function.name)?;
            members[0].object[offset] = binding;
        }
        if file.format() == object::BinaryFormat::Coff {
            let object = forwarder(function, windows_target)?;
            members.push(Member { name: format!("{}.o", function.name), object });
        }
    }
    Ok(members)
}

/// The offset of the byte that says how a symbol binds, and the value that makes it give way.
fn new_binding(
    object: &[u8],
    file: &File,
    index: object::SymbolIndex,
    name: &str,
) -> Result<(usize, u8)> {
    let offset = |byte: &u8| std::ptr::from_ref(byte).addr() - object.as_ptr().addr();
    let weak_function = elf::STB_WEAK << 4 | elf::STT_FUNC;
    Ok(match file {
        File::Elf32(it) => (offset(&it.elf_symbol_table().symbol(index)?.st_info), weak_function),
        File::Elf64(it) => (offset(&it.elf_symbol_table().symbol(index)?.st_info), weak_function),
        File::MachO64(it) => {
            let low_byte = &object::bytes_of(&it.macho_symbol_table().symbol(index)?.n_desc)[0];
            (offset(low_byte), low_byte | macho::N_WEAK_DEF as u8)
        }
        File::Coff(it) => {
            let symbol = it.coff_symbol_table().symbol(index)?;
            (offset(&symbol.storage_class), pe::IMAGE_SYM_CLASS_STATIC)
        }
        File::Wasm(_) => {
            let flags = wasm_symbol(object, name)? + 1;
            (flags, object[flags] | SymbolFlags::BINDING_WEAK.bits() as u8)
        }
        _ => return Err(format!("{:?} objects are not supported", file.format()).into()),
    })
}

/// The offset of a function's entry in the table of symbols: a byte for its kind, then its flags.
fn wasm_symbol(object: &[u8], function: &str) -> Result<usize> {
    for payload in Parser::new(0).parse_all(object) {
        let Payload::CustomSection(section) = payload? else { continue };
        let KnownCustom::Linking(parts) = section.as_known() else { continue };
        for part in parts {
            let Linking::SymbolTable(symbols) = part? else { continue };
            for symbol in symbols.into_iter_with_offsets() {
                if let (offset, SymbolInfo::Func { name, .. }) = symbol?
                    && name == Some(function)
                {
                    return Ok(offset);
                }
            }
        }
    }
    Err(format!("the object has no symbol for {function}").into())
}

/// An object that defines LeetCode's name as a jump to ours.
fn forwarder(function: &Function, target: Option<&str>) -> Result<Vec<u8>> {
    let Function { name, own_name, signature, arguments } = function;
    let source = format!(
        r#"#![no_std]
        extern "C" {{ fn {own_name}{signature}; }}
        #[no_mangle] unsafe extern "C" fn {name}{signature} {{ {own_name}{arguments} }}"#
    );
    let beside_cargo = crate::cargo_path().with_file_name("rustc");
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or(beside_cargo.into()));
    rustc.args(["-", "-O", "-Cpanic=abort", "--crate-type=lib", "--emit=obj=-"]);
    rustc.args(target.map(|target| format!("--target={target}")));
    let mut child = rustc.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    child.stdin.take().ok_or("rustc has no input")?.write_all(source.as_bytes())?;
    let output = child.wait_with_output()?;
    match output.status.success() {
        true => Ok(output.stdout),
        false => Err(format!("rustc did not compile {name}").into()),
    }
}
