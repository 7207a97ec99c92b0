//! Perch in other languages: the files, the code's use of them, and what a user then sees.

mod files;
mod source;
mod speaking;

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

/// By id, or by `id.attribute`.
type Messages = BTreeMap<String, Pattern<&'static str>>;

#[track_caller]
fn messages_in(file: &'static str) -> Messages {
    let resource = fluent_syntax::parser::parse(file).unwrap_or_else(|(_, mistakes)| {
        panic!("{}, at: {:.200}", mistakes[0], &file[mistakes[0].slice.clone().unwrap()])
    });
    let mut all = Messages::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        let attributes =
            message.attributes.into_iter().map(|it| (format!("{id}.{}", it.id.name), it.value));
        for (id, pattern) in
            message.value.map(|it| (id.to_owned(), it)).into_iter().chain(attributes)
        {
            assert!(all.insert(id.clone(), pattern).is_none(), "{id} is there twice");
        }
    }
    all
}

fn english() -> Messages {
    messages_in(crate::base::language::Language::ENGLISH.source())
}

/// Calls `visit` for each placeable, those inside selections too.
fn each_placeable<'a>(pattern: &'a Pattern<&str>, visit: &mut impl FnMut(&'a Expression<&str>)) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        visit(expression);
        if let Expression::Select { variants, .. } = expression {
            variants.iter().for_each(|it| each_placeable(&it.value, visit));
        }
    }
}

fn variables_of(pattern: &Pattern<&str>) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    each_placeable(pattern, &mut |(Expression::Select { selector: it, .. }
                                  | Expression::Inline(it))| {
        match it {
            InlineExpression::VariableReference { id } => _ = names.insert(id.name.to_owned()),
            InlineExpression::StringLiteral { .. } => {}
            other => panic!("only variables and literals are used, and not {other:?}"),
        }
    });
    names
}

#[track_caller]
fn assert_none(mistakes: &[String]) {
    assert!(mistakes.is_empty(), "{} mistakes:\n{}", mistakes.len(), mistakes.join("\n"));
}
