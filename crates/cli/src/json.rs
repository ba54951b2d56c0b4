//! A JSON object that is written as it is made, which is several times as fast as a tree of values.

use serde::{Serialize, Serializer};
use serde_json::ser::Serializer as Json;

pub struct Object<'a> {
    out: &'a mut Vec<u8>,
    is_empty: bool,
}

/// Adds an object to `out`, with the members that `fill` puts in it.
pub fn object(out: &mut Vec<u8>, fill: impl FnOnce(&mut Object)) {
    out.push(b'{');
    fill(&mut Object { out, is_empty: true });
    out.push(b'}');
}

impl Object<'_> {
    pub fn put(&mut self, key: &'static str, value: impl Serialize) -> &mut Self {
        self.member(key, |json| value.serialize(json))
    }

    pub fn list(
        &mut self,
        key: &'static str,
        items: impl IntoIterator<Item: Serialize>,
    ) -> &mut Self {
        self.member(key, |json| json.collect_seq(items))
    }

    pub fn map(
        &mut self,
        key: &'static str,
        pairs: impl IntoIterator<Item = (impl AsRef<str> + Serialize, impl Serialize)>,
    ) -> &mut Self {
        self.member(key, |json| json.collect_map(pairs))
    }

    fn member(
        &mut self,
        key: &'static str,
        write: impl FnOnce(&mut Json<&mut Vec<u8>>) -> serde_json::Result<()>,
    ) -> &mut Self {
        if !std::mem::take(&mut self.is_empty) {
            self.out.push(b',');
        }
        self.out.push(b'"');
        self.out.extend(key.as_bytes());
        self.out.extend(b"\":");
        write(&mut Json::new(self.out)).expect("a Vec takes any value whose keys are strings");
        self
    }
}
