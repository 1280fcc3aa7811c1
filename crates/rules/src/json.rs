//! Reads JSON into our types, one level at a time.
//!
//! `serde_json` still does the parsing. Handed a derived type directly, it inlines a copy of its parser into every
//! struct, and the table's bundle cannot spare those bytes. Errors from here also say where in the document they are.

use std::{fmt, vec};

use serde::de::{
    self, DeserializeOwned, DeserializeSeed, Deserializer, EnumAccess, MapAccess, SeqAccess, VariantAccess,
    Visitor, value::StrDeserializer,
};
use serde_json::value::RawValue;

/// Far deeper than any of our types.
const MAX_DEPTH: u8 = 24;

pub(crate) fn read<T: DeserializeOwned>(text: &str) -> Result<T, Error> {
    T::deserialize(Node { text: text.trim(), depth: 0 })
}

#[derive(Debug)]
pub(crate) struct Error(Box<(String, String)>);

impl Error {
    fn new(cause: &dyn fmt::Display) -> Self {
        // A cause may cite a value, however long that is.
        Self(Box::new((String::new(), cause.to_string().chars().take(500).collect())))
    }

    fn within(mut self, key: &dyn fmt::Display) -> Self {
        let path = &mut self.0.0;
        *path = format!("{key:.40}{}{path}", if path.is_empty() { "" } else { "." });
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (path, cause) = &*self.0;
        if path.is_empty() { f.write_str(cause) } else { write!(f, "at {path}: {cause}") }
    }
}

impl std::error::Error for Error {}

impl de::Error for Error {
    fn custom<T: fmt::Display>(cause: T) -> Self {
        Self::new(&cause)
    }

    // The stock messages print the value, which would bring in the code that formats floats.
    fn invalid_type(_: de::Unexpected<'_>, expected: &dyn de::Expected) -> Self {
        Self::new(&format_args!("expected {expected}"))
    }

    fn invalid_value(value: de::Unexpected<'_>, expected: &dyn de::Expected) -> Self {
        Self::invalid_type(value, expected)
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        if error.is_eof() { Self::new(&"it is cut off before its end.") } else { Self::new(&error) }
    }
}

/// One JSON value, not yet taken apart.
#[derive(Clone, Copy)]
struct Node<'a> {
    text: &'a str,
    depth: u8,
}

/// An object's or a list's values in order, each with its key or its index.
struct Parts<'a> {
    rest: vec::IntoIter<(String, &'a RawValue)>,
    key: String,
    value: Node<'a>,
}

struct Split;

impl<'a> Visitor<'a> for Split {
    type Value = Vec<(String, &'a RawValue)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object or a list")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let mut parts = Vec::new();
        while let Some(value) = list.next_element()? {
            if parts.len() == 1_000_000 {
                return Err(de::Error::custom("a list has over a million items"));
            }
            parts.push((parts.len().to_string(), value));
        }
        Ok(parts)
    }
}

impl<'a> Node<'a> {
    fn not(self, expected: &str) -> Error {
        Error::new(&format_args!("expected {expected}, not {}", crate::text::quoted(self.text)))
    }

    fn parts(self, bracket: char) -> Result<Parts<'a>, Error> {
        if !self.text.starts_with(bracket) {
            return Err(self.not(if bracket == '{' { "an object" } else { "a list" }));
        }
        if self.depth == MAX_DEPTH {
            return Err(Error::new(&"it is nested too deeply"));
        }
        let mut parser = serde_json::Deserializer::from_str(self.text);
        let rest = parser.deserialize_any(Split)?.into_iter();
        parser.end()?;
        Ok(Parts { rest, key: String::new(), value: Node { text: "null", depth: self.depth + 1 } })
    }

    fn string(self) -> Result<String, Error> {
        serde_json::from_str(self.text).map_err(|_| self.not("text"))
    }

    fn integer(self) -> Result<i64, Error> {
        self.text.parse().map_err(|_| self.not("a whole number"))
    }

    /// A variant is its name alone, or an object whose only key is its name.
    fn variant(self) -> Result<Parts<'a>, Error> {
        if self.text.starts_with('"') {
            return Ok(Parts {
                rest: Vec::new().into_iter(),
                key: self.string()?,
                value: Node { text: "{}", ..self },
            });
        }
        let one_key = |parts: &Parts<'a>| parts.rest.len() == 1;
        let mut parts = self.parts('{').ok().filter(one_key).ok_or_else(|| self.not("a name"))?;
        parts.advance();
        Ok(parts)
    }
}

impl Parts<'_> {
    fn advance(&mut self) -> bool {
        self.rest.next().map(|(key, value)| (self.key, self.value.text) = (key, value.get())).is_some()
    }
}

impl<'de> Deserializer<'de> for Node<'_> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.text.as_bytes().first() {
            Some(b'{') => visitor.visit_map(self.parts('{')?),
            Some(b'[') => visitor.visit_seq(self.parts('[')?),
            Some(b'"') => visitor.visit_string(self.string()?),
            _ if self.text == "null" => visitor.visit_unit(),
            _ if self.text == "true" || self.text == "false" => visitor.visit_bool(self.text == "true"),
            _ if self.text.starts_with('-') => visitor.visit_i64(self.integer()?),
            _ => visitor.visit_u64(self.text.parse().map_err(|_| self.not("a whole number"))?),
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Error> {
        visitor.visit_map(self.parts('{')?)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_seq(self.parts('[')?)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, Error> {
        match self.parts('[')? {
            parts if parts.rest.len() == length => visitor.visit_seq(parts),
            _ => Err(self.not(&format!("a list of {length}"))),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Error> {
        visitor.visit_enum(&mut self.variant()?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.text == "null" { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_i64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_i64(self.integer()?)
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_u64(visitor)
    }

    fn deserialize_u64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_u64(self.text.parse().map_err(|_| self.not("a whole number from 0"))?)
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 u8 u16 f32 f64 char str string bytes byte_buf unit unit_struct tuple_struct map identifier
    }
}

impl<'de> MapAccess<'de> for Parts<'_> {
    type Error = Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>, Error> {
        if self.advance() { seed.deserialize(StrDeserializer::new(&self.key)).map(Some) } else { Ok(None) }
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, Error> {
        seed.deserialize(self.value).map_err(|error| error.within(&self.key))
    }
}

impl<'de> SeqAccess<'de> for Parts<'_> {
    type Error = Error;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>, Error> {
        if self.advance() { self.next_value_seed(seed).map(Some) } else { Ok(None) }
    }
}

impl<'de> EnumAccess<'de> for &mut Parts<'_> {
    type Error = Error;
    type Variant = Self;

    fn variant_seed<V: DeserializeSeed<'de>>(self, seed: V) -> Result<(V::Value, Self), Error> {
        Ok((seed.deserialize(StrDeserializer::<Error>::new(&self.key))?, self))
    }
}

impl<'de> VariantAccess<'de> for &mut Parts<'_> {
    type Error = Error;

    fn unit_variant(self) -> Result<(), Error> {
        Ok(())
    }

    fn newtype_variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Result<T::Value, Error> {
        self.next_value_seed(seed)
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, Error> {
        self.value.deserialize_tuple(length, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, _: &[&str], visitor: V) -> Result<V::Value, Error> {
        visitor.visit_map(self.value.parts('{')?).map_err(|error| error.within(&self.key))
    }
}
