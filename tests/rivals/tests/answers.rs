#[test]
fn every_rival_gives_the_textbook_answers() {
    water_jugs_rivals::verify();
}
