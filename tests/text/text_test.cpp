#include <graphplay/text/fields.hpp>
#include <graphplay/text/line_reader.hpp>
#include <graphplay/text/messages.hpp>
#include <graphplay/text/nearest_names.hpp>
#include <graphplay/text/unicode.hpp>

#include <boost/test/unit_test.hpp>

using namespace graphplay;
using namespace std::string_literals;
using Lines = std::vector<std::string>;

namespace {

Lines lines_of(const std::string& text) {
   auto reader = LineReader::from_text(text);
   Lines lines;
   while (const auto line = reader.next()) {
      lines.emplace_back(*line);
   }
   return lines;
}

Lines fields_of(std::string_view line, std::string_view separators) {
   std::vector<std::string_view> fields;
   split_fields(line, separators, fields);
   return {fields.begin(), fields.end()};
}

auto says(const std::string& words) {
   return [=](const InputError& error) {
      return std::string(error.what()).find(words) != std::string::npos;
   };
}

} // namespace

BOOST_AUTO_TEST_CASE(every_line_end_ends_one_line) {
   BOOST_TEST(lines_of("a\nb\r\nc\rd\r\r\ne") ==
              (Lines{"a", "b", "c", "d", "", "e"}));
   BOOST_TEST(lines_of("").empty());
}

BOOST_AUTO_TEST_CASE(lines_survive_any_position_of_the_block_boundary) {
   for (std::size_t length = 65'530; length < 65'540; ++length) {
      const std::string first(length, 'x');
      BOOST_TEST(
         (lines_of(first + "\r\né\u00A0\r\nz") == Lines{first, "é", "z"}));
   }
}

BOOST_AUTO_TEST_CASE(marks_and_odd_spaces_are_cleaned_away) {
   BOOST_TEST(lines_of("\uFEFF a\u00A0b \u00A0\n") == Lines{"a b"});
}

BOOST_AUTO_TEST_CASE(what_is_not_utf8_text_is_refused_with_its_line) {
   BOOST_CHECK_EXCEPTION(lines_of("ok\ncaf\xE9\n"), InputError,
                         says("text:2: this is not UTF-8"));
   BOOST_CHECK_EXCEPTION(lines_of("8\0\n\0"s), InputError, says("UTF-16"));
}

BOOST_AUTO_TEST_CASE(a_folder_and_a_missing_file_are_named_as_such) {
   BOOST_CHECK_EXCEPTION(LineReader::open(".").next(), InputError,
                         says("a folder"));
   BOOST_CHECK_EXCEPTION(LineReader::open("not/here"), InputError,
                         says("not/here: no such file"));
}

BOOST_AUTO_TEST_CASE(fields_keep_gaps_and_quotes_but_not_padding) {
   BOOST_TEST(fields_of("1 , 2;;\"3, 4\"  5,,,", " \t,;") ==
              (Lines{"1", "2", "", "\"3, 4\"", "5"}));
   BOOST_TEST(fields_of("New York, Boston", ",") ==
              (Lines{"New York", "Boston"}));
   BOOST_TEST(only_field("\"a \"\"b\"\", c\";;") == "a \"b\", c");
   BOOST_TEST(only_field("\"a\" and \"b\"") == "\"a\" and \"b\"");
}

BOOST_AUTO_TEST_CASE(only_whole_finite_numbers_parse) {
   BOOST_TEST(parse_number<int>("+12").value() == 12);
   BOOST_TEST(!parse_number<unsigned>("-1"));
   BOOST_TEST(!parse_number<int>("1.5"));
   BOOST_TEST(!parse_number<double>("nan"));
}

BOOST_AUTO_TEST_CASE(control_characters_are_never_shown) {
   BOOST_TEST(printable("a\x1B[2J\u009Bé\xFF") == "a\uFFFD[2J\uFFFDé\uFFFD");
}

BOOST_AUTO_TEST_CASE(a_word_for_a_shell_is_quoted_only_if_it_must_be) {
   BOOST_TEST(shell_word("from,to") == "from,to");
   BOOST_TEST(shell_word("Al's $5") == "'Al'\\''s $5'");
   BOOST_TEST(shell_word("") == "''");
}

BOOST_AUTO_TEST_CASE(form_case_and_width_follow_unicode) {
   BOOST_TEST(normalised("Zu\u0308rich") == "Z\u00FCrich");
   BOOST_TEST(normalised("caf\xE9") == "caf\xE9");
   BOOST_TEST(fold_case("ÉCOLE Ж") == "école ж");
   BOOST_TEST(terminal_columns("a東u\u0308") == 4U);
   BOOST_TEST(isolated("\u05D0") == "\u200E\u05D0\u200E");
   BOOST_TEST(isolated("é") == "é");
}

BOOST_AUTO_TEST_CASE(an_error_gives_its_line_and_cause_apart) {
   const InputError error("a:b", 3, "why: this");
   BOOST_TEST(error.what() == "a:b:3: why: this"s);
   BOOST_TEST(error.cause() == "why: this");
}

BOOST_AUTO_TEST_CASE(a_mistyped_name_finds_its_nearest) {
   NearestNames nearest("ÉCOLE Hil");
   for (const char* name : {"Library", "École Hill", "Rose Hill"}) {
      nearest.consider(name);
   }
   BOOST_TEST(nearest.suggestion() == "; did you mean 'École Hill'?");
}
