/// Declares a struct and its parameters in one place.
///
/// `struct Name as "owner" (arguments) { field: Type = declaration, … }` gives the struct, with one more field for
/// its [`Notes`](super::Notes), and `Name::declare(arguments)`. A field of type `Option` is an optional parameter.
/// Each field's name is also a constant, `Name::field`.
macro_rules! record {
    (
        $(#[$meta:meta])*
        struct $name:ident as $owner:literal $(($($argument:ident: $argument_type:ty),*))? {
            $($(#[$field_meta:meta])* $field:ident: $type:ty = $declaration:expr,)*
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq)]
        #[non_exhaustive]
        pub struct $name {
            $($(#[$field_meta])* pub $field: $type,)*
            pub notes: $crate::param::Notes,
        }

        #[allow(non_upper_case_globals, dead_code)]
        impl $name {
            $(pub const $field: &'static str = stringify!($field);)*

            /// Gives a field the value that it has in another record.
            pub(crate) fn copy_field(&mut self, from: &Self, name: &str) {
                match name {
                    $(stringify!($field) => self.$field.clone_from(&from.$field),)*
                    _ => {}
                }
            }

            pub(crate) fn declare($($($argument: $argument_type),*)?) -> $crate::param::Param {
                use $crate::param::{Kind, Node, Param};
                let fields = vec![$($declaration.named($owner, stringify!($field), <$type as Node>::optional())),*];
                Param::new(Kind::Record(fields), serde_json::json!({})).named($owner, "", false)
            }
        }

        impl $crate::param::Holder for $name {
            type Record = Self;

            fn record(&self) -> Option<&Self> {
                Some(self)
            }
        }

        impl $crate::param::Fields for $name {
            fn field(&self, name: &str) -> Option<&dyn $crate::param::Node> {
                match name {
                    $(stringify!($field) => Some(&self.$field),)*
                    _ => None,
                }
            }

            fn field_mut(&mut self, name: &str) -> Option<&mut dyn $crate::param::Node> {
                match name {
                    $(stringify!($field) => Some(&mut self.$field),)*
                    _ => None,
                }
            }

            fn notes(&self) -> &$crate::param::Notes {
                &self.notes
            }

            fn notes_mut(&mut self) -> &mut $crate::param::Notes {
                &mut self.notes
            }
        }

        impl $crate::param::Node for $name {
            fn blank() -> Self {
                Self { $($field: $crate::param::Node::blank(),)* notes: Default::default() }
            }

            fn view(&self) -> $crate::param::View<'_> {
                $crate::param::View::Record(self)
            }

            fn view_mut(&mut self) -> $crate::param::ViewMut<'_> {
                $crate::param::ViewMut::Record(self)
            }

            fn assign(
                &mut self,
                param: &'static $crate::param::Param,
                json: &$crate::param::Json,
            ) -> Result<(), $crate::param::Refusal> {
                $crate::param::assign_record(self, param, json)
            }
        }
    };
}

/// Declares an enum whose variants have fixed names. It can be a field of a record, declared by `choice(Name::NAMES)`.
///
/// Exports hold a variant's position, so new variants go at the end.
macro_rules! choices {
    ($(#[$meta:meta])* enum $name:ident { $($(#[$variant_meta:meta])* $variant:ident = $text:literal,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        pub enum $name {
            $($(#[$variant_meta])* $variant,)*
        }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant),*];
            pub const NAMES: &[&str] = &[$($text),*];

            pub const fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }

            pub fn parse(name: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|own| own.name() == name)
            }
        }

        impl $crate::param::Node for $name {
            fn blank() -> Self {
                Self::ALL[0]
            }

            fn view(&self) -> $crate::param::View<'_> {
                $crate::param::View::Text(self.name())
            }

            fn assign(
                &mut self,
                _: &'static $crate::param::Param,
                json: &$crate::param::Json,
            ) -> Result<(), $crate::param::Refusal> {
                *self = Self::ALL[$crate::param::read_choice(Self::NAMES, json)?];
                Ok(())
            }
        }
    };
}

/// Gives records that have a `name` and an `id` a title.
macro_rules! titled {
    ($($record:ty),*) => {
        $(impl $record {
            /// Its name, or else its id.
            pub fn title(&self) -> &str {
                if self.name.is_empty() { &self.id } else { &self.name }
            }
        })*
    };
}

pub(crate) use {choices, record, titled};
