//! Reading YAML, TOML, XML and the engines' files.

use super::*;

pub(super) const UNITY_HEAD: &str = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!114 &11400000\nMonoBehaviour:
  m_ObjectHideFlags: 0\n  m_Script: {fileID: 11500000, guid: 5c1, type: 3}\n  m_EditorClassIdentifier: \n";

#[track_caller]
fn check_named(name: &str, cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        assert_eq!(read_named(name, text).map(|table| outline(&table)).as_deref(), Ok(*expected), "{text}");
    }
}

#[test]
fn one_roster_is_the_same_in_every_syntax() {
    let expected = "id|hp|stats.speed / moth|4|1.5 / 두꺼비|9|0.25";
    let yaml = [
        "- id: moth\n  hp: 4\n  stats:\n    speed: 1.5\n- id: 두꺼비 # slow\n  hp: 9\n  stats: {speed: 0.25}\n",
        "\u{FEFF}version: 2\r\nenemies:\r\n  moth: {hp: 4, stats: {speed: 1.5}}\r\n  '두꺼비':\r\n    hp: \"9\"\r\n    stats: {speed: 0.25}",
        "---\nid: moth\nhp: 4\nstats: {speed: 1.5}\n---\nid: 두꺼비\nhp: 9\nstats: {speed: 0.25}\n---\n",
    ];
    check_named("a.YML", &yaml.map(|text| (text, expected)));
    let toml = [
        "[moth]\nhp = 4\nstats.speed = 1.5\n[\"두꺼비\"]\nhp = 0x9\n[\"두꺼비\".stats]\nspeed = 0.2_5\n",
        "title = 'Pond'\n[[enemy]]\nid = 'moth'\nhp = 4\nstats = { speed = 1.5 }\n[[enemy]]\nid = \"두꺼비\"\nhp = +9\nstats.speed = 0.25",
    ];
    check_named("a.toml", &toml.map(|text| (text, expected)));
    let xml = [
        r#"<?xml version="1.0"?><pond xmlns="a"><enemy id="moth" hp="4"><stats speed="1.5"/></enemy><!-- c -->
           <enemy id='&#xB450;꺼비' hp=" 9"><stats speed="0.25"/></enemy></pond>"#,
        "<a><b><e><id>m&#111;th</id><hp>\n4\n</hp><stats><speed>1.5</speed></stats></e>
         <e><id><![CDATA[두꺼비]]></id><hp>9</hp><stats><speed>0.25</speed></stats></e></b></a>",
    ];
    check_named("a.xml", &xml.map(|text| (text, expected)));

    let unity = format!(
        "{UNITY_HEAD}  m_Name: Pond\n  all:\n  - id: moth\n    <hp>k__BackingField: 4\n    stats: {{speed: 1.5}}
  - id: \"\\uB450\\uAEBC\\uBE44\"\n    <hp>k__BackingField: 9\n    stats: {{speed: 0.25}}\n  note: 'a\n\n'\n--- !u!1 &5 stripped\nGameObject:\n  a: 1\n"
    );
    check_named("a.asset", &[(&unity, expected)]);
    let godot = r#"[gd_resource type="Resource" format=3]
[ext_resource type="Script" path="res://foe.gd" id="1_a"]
[sub_resource type="Resource" id="x"]
script = ExtResource("1_a")
id = &"moth"
hp = 4
stats = {
"speed": 1.5
}
[sub_resource type="Resource" id=2] ; Godot 3 numbers them
id = "두꺼비"
hp = 9
stats = Dictionary[String, float]({ "speed": 0.25 })
[resource]
all = Array[ExtResource("1_a")]([SubResource("x"), SubResource( 2 )])"#;
    check_named("a.txt", &[(godot, expected)]);
}

#[test]
fn a_merge_gives_the_fields_that_a_record_lacks() {
    let text = "base: &base {hp: 5, speed: &usual 2}\nall:\n- {id: a, hp: 7, <<: *base}\n- {<<: [*base], id: b, speed: }\n- {id: c, hp: ~, speed: *usual}";
    check_named("a.yaml", &[(text, "id|hp|speed / a|7|2 / b|5| / c||2")]);
}

#[test]
fn an_element_that_repeats_anywhere_is_a_list_everywhere() {
    let text = "<a><e id='x'><tag>p</tag><tag>q</tag><hp unit='k'>1</hp></e><e id='y &amp; &own;'><tag>r</tag><hp unit='k'/></e></a>";
    check_named("a.xml", &[(text, "id|tag.0|tag.1|hp.unit|hp.text / x|p|q|k|1 / y &amp; &own;|r||k|")]);
}

#[test]
fn a_mistake_has_its_line_and_another_format_its_name() {
    let cases = [
        ("a.yaml", "- 이름: 가\n  hp: [1\n- b: 2\n", Syntax::Yaml, 3),
        ("a.yaml", "a: 1\nb: *nothing\n", Syntax::Yaml, 2),
        ("a.toml", "[a]\nhp = 1\nhp = 2\n", Syntax::Toml, 3),
        ("a.xml", "<a>\n<b>\n</a>", Syntax::Xml, 3),
        ("a.xml", "<a>\n<b hp=1/>\n</a>", Syntax::Xml, 2),
        ("a.xml", "<a>\n<b/>\n", Syntax::Xml, 2),
        ("a.tres", "[gd_resource]\n[resource]\nhp = [1 2]", Syntax::Godot, 3),
    ];
    for (name, text, syntax, line) in cases {
        assert_eq!(read_named(name, text), Err(TableRefusal::Mistake { syntax, line }), "{text}");
    }
    assert_eq!(read_named("a.Lua", "return {hp = 1, b = 2}"), Err(TableRefusal::OtherFormat(".lua".into())));
    assert_eq!(read_named("a.yaml", " \n"), Err(TableRefusal::Empty));
    assert_eq!(read_named("a.toml", "hp = 1"), Err(TableRefusal::NoRecords));
}

#[test]
fn nesting_and_aliases_keep_within_the_limits() {
    let chain = |count: usize, link: fn(usize) -> String| (1..count).map(link).collect::<String>();
    let cases = [
        ("a.yaml", "- ".repeat(70) + "a", Limit::Depth),
        ("a.yaml", "a0: &a0 x\n".to_owned() + &chain(70, |at| format!("a{at}: &a{at} [*a{}]\n", at - 1)), Limit::Depth),
        (
            "a.yaml",
            "a0: &a0 x\n".to_owned() + &chain(40, |at| format!("a{at}: &a{at} [*a{0}, *a{0}]\n", at - 1)),
            Limit::Unpacked,
        ),
        ("a.xml", "<a>".repeat(70), Limit::Depth),
        ("a.toml", format!("a = {}{}", "[".repeat(70), "]".repeat(70)), Limit::Depth),
        ("a.tres", format!("[resource]\na = {}", "[".repeat(70)), Limit::Depth),
        (
            "a.tres",
            chain(30, |at| format!("[sub_resource id={at}]\na = SubResource({0})\nb = SubResource({0})\n", at - 1)),
            Limit::Unpacked,
        ),
    ];
    for (name, text, limit) in cases {
        assert_eq!(read_named(name, &text), Err(TableRefusal::TooLarge { limit }), "{text}");
    }
    let laughs = r#"<!DOCTYPE a [<!ENTITY x "xx"><!ENTITY y "&x;&x;">]><a><e><id>&y;</id></e><e><id>b</id></e></a>"#;
    check_named("a.xml", &[(laughs, "id / &y; / b")]);
}
