//! The modules of both crates use only those on lower floors. Tests may use any.
#![cfg(test)]

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Attribute, Expr, ItemMod, Macro, Token, UseTree};

/// From the ground up. The modules of one floor do not use each other, and `x/*` makes a module of each part of `x`.
const CORE: &[&str] = &[
    "math order",
    "rng param",
    "stats metric problem",
    "curve",
    SYSTEMS,
    "project",
    "editor",
    "study",
    "exchange/export",
    "systems",
    "systems/*",
    "exchange",
];
const SYSTEMS: &str = "spawn budget affix runs";
/// These know a game system only through its adapter.
const GENERIC: &str = "project editor study exchange/export";

const APP: &[&str] = &["language", "platform", "session", "widgets", "pages/* dialogs/*", "pages dialogs", "frame"];

type Module = Vec<String>;

/// The paths that a module names, from its crate's root, and the modules that it declares.
#[derive(Default)]
struct Uses {
    module: Module,
    paths: Vec<Module>,
    children: Vec<String>,
}

impl Uses {
    fn note(&mut self, path: &[String]) {
        let ups = path.iter().take_while(|name| *name == "super").count();
        match path.first().map(String::as_str) {
            Some("crate") => self.paths.push(path[1..].into()),
            Some("super") => self.paths.push([&self.module[..self.module.len() - ups], &path[ups..]].concat()),
            _ => {}
        }
    }

    fn note_tree(&mut self, before: &[String], tree: &UseTree) {
        let with = |name: &syn::Ident| [before, &[name.to_string()]].concat();
        match tree {
            UseTree::Path(own) => self.note_tree(&with(&own.ident), &own.tree),
            UseTree::Group(group) => group.items.iter().for_each(|own| self.note_tree(before, own)),
            UseTree::Name(own) => self.note(&with(&own.ident)),
            UseTree::Rename(own) => self.note(&with(&own.ident)),
            UseTree::Glob(_) => self.note(before),
        }
    }
}

impl Visit<'_> for Uses {
    fn visit_item_mod(&mut self, item: &ItemMod) {
        let is_test = |own: &Attribute| own.parse_args::<syn::Ident>().is_ok_and(|argument| argument == "test");
        match item.content {
            _ if item.attrs.iter().any(is_test) => {}
            Some(_) => visit::visit_item_mod(self, item),
            None => self.children.push(item.ident.to_string()),
        }
    }

    fn visit_use_tree(&mut self, tree: &UseTree) {
        self.note_tree(&[], tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.note(&Vec::from_iter(path.segments.iter().map(|own| own.ident.to_string())));
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &Macro) {
        let arguments = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated);
        arguments.iter().flatten().for_each(|argument| self.visit_expr(argument));
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

/// The uses of a module, and of all under it.
fn read(source: &Path, root: &str, module: Module) -> Vec<Uses> {
    let place = source.join(if module.is_empty() { root.into() } else { module.join("/") });
    let text = fs::read_to_string(place.with_extension("rs")).or_else(|_| fs::read_to_string(place.join("mod.rs")));
    let mut uses = Uses { module, ..Uses::default() };
    uses.visit_file(&syn::parse_file(&text.unwrap()).unwrap());

    let child = |name: &String| read(source, root, [&uses.module[..], std::slice::from_ref(name)].concat());
    let mut all: Vec<_> = uses.children.iter().flat_map(child).collect();
    all.push(uses);
    all
}

/// The floor of the listed module that holds a path, and that module's name.
fn floor(floors: &[&str], modules: &[Uses], path: &[String]) -> Option<(usize, String)> {
    let find = |name: &str| floors.iter().position(|floor| floor.split(' ').any(|own| own == name));
    let (outer, inner) = (path.first()?, path.get(..2).filter(|inner| modules.iter().any(|own| own.module == *inner)));
    let inner = inner.map(|inner| inner.join("/"));
    let of_inner = inner.and_then(|inner| Some((find(&inner).or(find(&format!("{outer}/*")))?, inner)));
    of_inner.or_else(|| Some((find(outer)?, outer.clone())))
}

/// Each use that goes up or sideways, or from a generic module to a system.
fn breaches(source: &str, root: &str, floors: &[&str]) -> BTreeSet<String> {
    let modules = read(&Path::new(env!("CARGO_MANIFEST_DIR")).join(source), root, Vec::new());
    let is_in = |names: &str, name: &str| names.split(' ').any(|own| own == name);
    let mut breaches = BTreeSet::new();
    for Uses { module, paths, .. } in modules.iter().filter(|own| !own.module.is_empty()) {
        let (level, user) = floor(floors, &modules, module).unwrap_or_else(|| panic!("{module:?} has no floor"));
        for (used_level, used) in paths.iter().filter_map(|path| floor(floors, &modules, path)) {
            if used != user && (used_level >= level || is_in(GENERIC, &user) && is_in(SYSTEMS, &used)) {
                breaches.insert(format!("{} uses {used}", module.join("/")));
            }
        }
    }
    breaches
}

#[test]
fn the_layers_of_core_point_one_way() {
    assert_eq!(breaches("src", "lib", CORE), BTreeSet::new());
}

#[test]
fn the_layers_of_the_app_point_one_way() {
    assert_eq!(breaches("../app/src", "main", APP), BTreeSet::new());
}

#[test]
fn floors_in_another_order_are_breached() {
    let swapped = CORE.iter().map(|floor| match *floor {
        "editor" => "study",
        "study" => "editor",
        other => other,
    });
    assert!(breaches("src", "lib", &Vec::from_iter(swapped)).contains("study/goals uses editor"));
}
