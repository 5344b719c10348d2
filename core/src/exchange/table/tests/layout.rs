//! Headers, and rows that are not data.

use super::*;

#[test]
fn the_header_is_found_under_titles() {
    check(&[
        ("Roster,,\n,,\nname,hp,cost\nWisp,20,5", "name|hp|cost / Wisp|20|5 / 1:Title / 2:Blank"),
        ("Roster\nenemy,hp\nWisp,20", "enemy|hp / Wisp|20 / 1:Title"),
        ("Version,3\nAuthor,Kim\nenemy,hp,cost\nWisp,20,5", "enemy|hp|cost / Wisp|20|5 / 1:Title / 2:Title"),
        ("Version,3\n\nname,hp\nWisp,20", "name|hp / Wisp|20 / 1:Title / 2:Blank"),
        ("Name,Roster,,\nenemy,hp,cost,speed\nWisp,20,5,1", "enemy|hp|cost|speed / Wisp|20|5|1 / 1:Title"),
        ("# Saved on 3 May, 2024\nname,hp\nWisp,20", "name|hp / Wisp|20 / 1:Comment"),
        ("```csv\nname,hp\nWisp,20\n```", "name|hp / Wisp|20 / 1:Divider / 4:Divider"),
        ("Texts\nen,ko\nWolf,늑대", "en|ko / Wolf|늑대 / 1:Title"),
        (",,\n,enemy,hp\n,Wisp,20", "_|enemy|hp / |Wisp|20 / 1:Blank"),
    ]);
}

#[test]
fn odd_names_are_still_names() {
    check(&[
        ("name,hp", "name|hp"),
        ("name,,hp,hp\nWisp,a,1,2", "name|_|hp|hp / Wisp|a|1|2"),
        ("---,Label,Value\nwisp,Wisp,1", "---|Label|Value / wisp|Wisp|1"),
        ("#,enemy,hp\n1,Wisp,20", "#|enemy|hp / 1|Wisp|20"),
        ("#id,enemy,hp\n1,Wisp,20", "id|enemy|hp / 1|Wisp|20"),
        (",en,ko\nwolf,Wolf,늑대", "_|en|ko / wolf|Wolf|늑대"),
        ("enemy,1,2,3\nWisp,20,25,40\nImp,5,6,9", "enemy|1|2|3 / Wisp|20|25|40 / Imp|5|6|9"),
        ("name,10,20\nWisp,20,25", "name|10|20 / Wisp|20|25"),
        ("enemy,hp,cost,50%\nWisp,20,5,1", "enemy|hp|cost|50% / Wisp|20|5|1"),
        ("name,hp\nWisp,20,a\nImp,5,b", "name|hp|_ / Wisp|20|a / Imp|5|b"),
        ("Classes\nclass,str,int\nMage,2,9", "class|str|int / Mage|2|9 / 1:Title"),
        ("Key,Text\nhello,Hello", "Key|Text / hello|Hello"),
    ]);
}

#[test]
fn without_a_header_no_row_is_lost() {
    check(&[
        ("Wisp,20\nImp,5", "_|_ / Wisp|20 / Imp|5"),
        ("1,2,3\n4,5,9", "_|_|_ / 1|2|3 / 4|5|9"),
        ("Wisp,10,20,30\nImp,5,6,9", "_|_|_|_ / Wisp|10|20|30 / Imp|5|6|9"),
        ("Boss,Heavy,\nImp,Light,5", "_|_|_ / Boss|Heavy| / Imp|Light|5"),
        ("Boss,TBD\nImp,5", "_|_ / Boss|TBD / Imp|5"),
        ("Boss,lots,3\nImp,5,1", "_|_|_ / Boss|lots|3 / Imp|5|1"),
        ("Wisp,Light\nImp,Light", "_|_ / Wisp|Light / Imp|Light"),
        ("Roster\nWisp,20,1\nImp,5,2", "_|_|_ / Wisp|20|1 / Imp|5|2 / 1:Title"),
        ("1,Wisp\n2,Imp,Bat\n3,Imp,Bat,Ogre", "_|_|_|_ / 1|Wisp|| / 2|Imp|Bat| / 3|Imp|Bat|Ogre"),
    ]);
}

#[test]
fn further_header_rows_become_labels() {
    let cases = [
        ("id,hp\nint,float\n번호,체력\n1,20", "id: int 번호, hp: float 체력"),
        ("string,int\nenemy,hp\nWisp,20", "enemy: string, hp: int"),
        ("enemy,hp\nWho it is,Hit points\nstring,int\nWisp,20", "enemy: Who it is string, hp: Hit points int"),
        ("enemy,hp,cost\n적,체력,비용\nWisp,20,5", "enemy: 적, hp: 체력, cost: 비용"),
        ("enemy,hp,delay\n,-,s\nWisp,20,1", "enemy: , hp: -, delay: s"),
        ("Who,,Stats,\nname,tier,hp,cost\nWisp,Light,20,5", "name: Who, tier: Who, hp: Stats, cost: Stats"),
        ("name,Stats,,cost\n,hp,speed,\nWisp,20,1,5", "name: , hp: Stats, speed: Stats, cost: "),
        ("name,Easy,,Hard,\n,min,max,min,max\nWisp,1,2,3,4", "name: , min: Easy, max: Easy, min: Hard, max: Hard"),
        ("##var,id,hp\n##type,int,int\n##,번호,체력\n,1,20", "_: , id: int 번호, hp: int 체력"),
        ("##var,id,cost,\n##var,,item,count\n,1,2,3", "_: , id: , item: cost, count: cost"),
    ];
    for (text, expected) in cases {
        let table = table(text);
        let caption =
            |column: &Column| format!("{}: {}", column.name.as_deref().unwrap_or("_"), column.labels.join(" "));
        assert_eq!(table.columns.iter().map(caption).collect::<Vec<_>>().join(", "), expected);
        assert_eq!(table.rows.len(), 1, "{text}");
        assert!(table.set_aside.iter().all(|aside| aside.reason == Aside::Header), "{text}");
    }
}

#[test]
fn other_rows_are_set_aside() {
    check(&[
        ("name,hp\nWisp,20\n \n,\nImp,5", "name|hp / Wisp|20 / Imp|5 / 3:Blank / 4:Blank"),
        ("name,hp,cost\n,,0\nnull\nImp,0,0\nBat,1,1", "name|hp|cost / Imp|0|0 / Bat|1|1 / 2:Blank / 3:Blank"),
        ("name,tier,hp\n,,-\nImp,Light,5", "name|tier|hp / Imp|Light|5 / 2:Blank"),
        ("name,hp\n---,---\nWisp,20\n== Bosses ==,\nOgre,90", "name|hp / Wisp|20 / Ogre|90 / 2:Divider / 4:Divider"),
        ("wave,count\n1,20\nAct two\n2,5", "wave|count / 1|20 / 2|5 / 3:Divider"),
        ("name,hp\n// a, b, c\n#Bat,3\nImp,5", "name|hp / Imp|5 / 2:Comment / 3:Comment"),
        ("##var,id,hp\n##,1,20\n,2,5", "_|id|hp / |2|5 / 2:Comment"),
        ("name,hp\nWisp,20\nName,HP\nImp,5", "name|hp / Wisp|20 / Imp|5 / 3:Header"),
        ("name,hp\nWisp,20\nImp,4\n합계,24\nAverage,12", "name|hp / Wisp|20 / Imp|4 / 4:Total / 5:Total"),
        ("name,hp\nWisp,20\nOgre,1,250\nImp,5", "name|hp / Wisp|20 / Imp|5 / 3:Ragged"),
        ("name,hp\nWisp,20\nOgre,1,250\nTitan,9,000", "name|hp / Wisp|20 / 3:Ragged / 4:Ragged"),
        ("name,hp,note\nWisp,20,a\nOgre,1,250,\nImp,5,b", "name|hp|note / Wisp|20|a / Imp|5|b / 3:Ragged"),
    ]);
}

#[test]
fn odd_rows_of_data_are_kept() {
    check(&[
        ("name,hp,cost\nBoss\nWisp,20\nImp,5,1,", "name|hp|cost / Boss|| / Wisp|20| / Imp|5|1"),
        ("name,hp,speed\nBoss,high,slow\nImp,5,1", "name|hp|speed / Boss|high|slow / Imp|5|1"),
        ("name,hp\n보스,미정\n늑대,5", "name|hp / 보스|미정 / 늑대|5"),
        ("name,hp\n보스,무한\n늑대,5", "name|hp / 보스|무한 / 늑대|5"),
        ("enemy,hp,\nBoss,lots,ask Kim\nImp,5,", "enemy|hp|_ / Boss|lots|ask Kim / Imp|5|"),
        ("name,hp\n,20\nImp,5", "name|hp / |20 / Imp|5"),
        ("id,hp\n#1,20\n#REF!,5\n3,1", "id|hp / #1|20 / #REF!|5 / 3|1"),
        ("colour,weight\n#ff0000,20\n#00ff00,5", "colour|weight / #ff0000|20 / #00ff00|5"),
        ("player,skill\nnovice,1\naverage,2", "player|skill / novice|1 / average|2"),
        ("name,tier,hp\nImp,Light,5\nTotal,Boss,90", "name|tier|hp / Imp|Light|5 / Total|Boss|90"),
        ("name,range,reach\nBow,long,short\nAxe,near,far", "name|range|reach / Bow|long|short / Axe|near|far"),
    ]);
}

#[test]
fn a_chosen_header_is_obeyed() {
    let cases = [
        (Header::None, "_|_ / name|hp / Wisp|20 / Imp|5"),
        (Header::Line(2), "Wisp|20 / Imp|5 / 1:Header"),
        (Header::Line(9), "_|_ / name|hp / Wisp|20 / Imp|5"),
    ];
    for (header, expected) in cases {
        let options = Options { header: Some(header), ..Options::default() };
        assert_eq!(outline(&read(b"name,hp\nWisp,20\nImp,5", &options).unwrap()), expected);
    }
}
