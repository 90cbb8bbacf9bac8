import pytest
from playwright.sync_api import expect

from tilewise._web import games, limits

FORGET_FILES = """new Promise((resolve) => {
    indexedDB.deleteDatabase("tilewise").onsuccess = () => resolve();
})"""


def test_markup_in_a_file_its_name_or_a_link_stays_text(player, on_small):
    markup = "<img src=x onerror=alert(1)>"
    page = player.open(f"assist?{on_small}")
    player.drop_words(f"{markup}.txt", f"crane\n{markup}\n<b>hi\nslate\n".encode())
    assert player.candidates() == ["crane", "slate"]
    expect(page.locator(".notice")).to_contain_text("<b>hi")
    for view in ("assist?clues", "review?guesses", "play?guesses", "explore?clues"):
        player.open(f"{view}=<img/src=x>=.....&{on_small}")
        expect(page.locator("main .notice")).to_contain_text("<img")
        expect(page.locator("main img")).to_have_count(0)


@pytest.mark.usefixtures("server_only")
def test_a_file_outlives_a_reload_and_the_server_forgetting_it(player, on_small, ask, upload):
    def crowd_out():
        for spaces in range(max(limits.MAX_FILES, games.LISTS_KEPT)):
            ask("position", game={"words": upload("other\nwords" + " " * spaces)})

    content = b"batch\ncatch\nhatch\nchamp\n"
    page = player.open(f"assist?{on_small}")
    player.unfold_settings()
    page.get_by_label("Word file").set_input_files(
        {"name": "mine.txt", "mimeType": "text/plain", "buffer": content}
    )
    expect(page.get_by_role("heading", name="4 words left")).to_be_visible()
    player.type("batch.gggg")
    crowd_out()
    player.reload()
    assert player.candidates() == ["catch", "hatch"]

    crowd_out()
    page.evaluate(FORGET_FILES)  # As in the browser of a friend who is sent the link.
    player.reload()
    expect(page.get_by_role("alert")).to_contain_text("This link uses mine.txt")
    player.drop("mine.txt", content)
    expect(page.locator(".chip")).to_have_text(["catch", "hatch"])


def test_dropping_a_file_keeps_the_clues(player, on_small):
    page = player.open(f"assist?clues=batch=.GGGG&{on_small}")
    player.drop("empty.txt", b"")
    expect(page.get_by_role("alert")).to_contain_text("no words")
    player.drop_words("longer.txt", b"planet\nplaces")
    expect(page.locator(".banner")).to_contain_text("Cleared 1 row")
    player.drop_words("mine.txt", b"natch\ncrane")
    assert (player.rows(), player.candidates()) == (["BATCH=.GGGG"], ["natch"])


def test_a_folder_is_not_taken_for_a_lost_server(player, tmp_path):
    drag = {"items": [], "files": [str(tmp_path)], "dragOperationsMask": 1}
    devtools = player.page.context.new_cdp_session(player.page)
    for step in ("dragEnter", "dragOver", "drop"):
        devtools.send("Input.dispatchDragEvent", {"type": step, "x": 99, "y": 300, "data": drag})
    expect(player.page.get_by_role("alert")).to_contain_text("it is a folder")


@pytest.mark.parametrize("view", ["assist", "play"])
def test_letters_outside_the_basic_plane_are_one_tile_each(player, on_small, view):
    word = "".join(map(chr, range(0x10450, 0x10455)))
    page = player.open(f"{view}?{on_small}")
    player.drop_words("shavian.txt", word.encode())
    for letter in word:
        page.locator(".key", has_text=letter).click()
    player.click("Backspace")
    page.locator("#entry").focus()
    page.keyboard.insert_text(word[-1])
    player.type("ggggg" if view == "assist" else "\n")
    expect(page.get_by_role("heading", name="Solved in 1 guess")).to_be_visible()
    expect(page.locator(".board [data-mark=green]")).to_have_text(list(word))


@pytest.mark.parametrize(
    ("language", "words", "typed", "row", "left"),
    [
        ("es", "cañon canon", "cánon=gg.gg", "CANON=GG.GG", "cañon"),
        ("de", "größe grüße", "GRÖßE=gg.gg", "GRÖßE=GG.GG", "grüße"),
        ("tr", "kitap kıtap", "KITAP=g.ggg", "KITAP=G.GGG", "kitap"),
    ],
)
def test_a_languages_own_letters(player, upload, language, words, typed, row, left):
    file = upload(words.replace(" ", "\n"))
    page = player.open(f"assist?list=file&file={file}&language={language}")
    page.get_by_label("Your guess").fill(typed)
    player.settle()
    assert (player.rows(), player.candidates()) == ([row], [left])


def test_a_legacy_encoding_is_read_and_named(player, on_small):
    page = player.open(f"assist?{on_small}")
    player.drop_words("es.txt", "cañón\nniños\n".encode("cp1252"))
    expect(page.locator(".banner")).to_contain_text("the Encoding menu")
    player.choose("Encoding", "Western (cp1252)")
    player.choose("Language", "Spanish")
    assert player.candidates() == ["cañon", "niños"]
    expect(page.locator(".key", has_text="Ñ")).to_be_visible()


def test_a_file_past_the_limit_is_refused_and_the_game_is_kept(player, on_small, tmp_path):
    file = tmp_path / "huge.txt"
    file.write_bytes(b"crane\n" * (limits.MAX_FILE_BYTES // 6 + 1))
    page = player.open(f"assist?clues=raise=..y..&{on_small}")
    page.get_by_label("Word file").set_input_files(file)
    expect(page.get_by_role("alert")).to_contain_text("huge.txt was not used: a word file may be")
    assert player.rows() == ["RAISE=..y.."]


def test_a_script_with_hundreds_of_letters_gets_no_keyboard(player, upload):
    words = [chr(0x4E00 + number) + "字" for number in range(200)]
    file = upload("\n".join(words))
    page = player.open(f"play?list=file&file={file}")
    expect(page.locator(".key")).to_have_count(0)
    page.get_by_label("Your guess").fill(words[0])
    player.type("\n")
    expect(page.locator(".revealed")).to_have_text(words[0])
