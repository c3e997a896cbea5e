#include "tests/support/files.hpp"
#include "tests/support/run.hpp"

#include <boost/test/unit_test.hpp>

namespace graphplay::testing {
namespace {

/// `answer` is "none", "distance 5", "edges 2" or "edges 2, no distance".
void check_answer(const RunResult& result, const std::string& answer) {
   const std::string number = answer.substr(
      answer.find(' ') + 1, answer.find(',') - answer.find(' ') - 1);
   const std::string line = answer == "none" ? "no path\n"
                            : answer.starts_with("distance")
                               ? "distance " + number + '\n'
                               : '\n' + number + " edge";
   BOOST_TEST(contains(result.out, line), result.out << result.err);
   BOOST_TEST(
      !(answer.ends_with("no distance") && contains(result.out, "distance")));
}

/// A refusal must print `remedy`. Following it, with `flags` or an `edit` for
/// sed, must then give `answer`.
struct Remedy {
   std::string text, arguments, remedy, flags, edit, answer;
};

void check_remedy(const Remedy& test) {
   BOOST_TEST_CONTEXT(test.text << test.remedy) {
      const std::string command = "graph-search - " + test.arguments;
      const RunResult refusal = run_script(command, {.input = test.text});
      BOOST_TEST(refusal.status == 2);
      BOOST_TEST(contains(refusal.err, test.remedy), refusal.err);
      check_answer(run_script("sed -e '" + test.edit + "' | " + command + ' ' +
                                 test.flags,
                              {.input = test.text}),
                   test.answer);
   }
}

BOOST_AUTO_TEST_CASE(each_file_once_misread_is_right_or_has_a_remedy) {
   const std::map<std::string, Remedy> remedies{
      {"pandas-floats.csv",
       {.remedy = "write them alike", .edit = "s/^2,/2.0,/"}},
      {"r-row-names.txt",
       {.remedy = "--columns 2,3", .flags = "--columns 2,3"}},
      {"years.csv", {.remedy = "--algo=bfs", .flags = "--algo=bfs"}},
      {"units.csv", {.remedy = "--weight=km", .flags = "--weight=km"}},
      {"counts.txt",
       {.remedy = "--format=counted", .flags = "--format=counted"}},
      {"three-counts.txt",
       {.remedy = "--format=counted", .flags = "--format=counted"}},
      {"r-exponent.csv",
       {.remedy = "write them alike", .edit = "s/1e+05/100000/"}},
      {"r-missing.csv", {.remedy = "put '# '", .edit = "3s/^/# /; 4s/NA/d/"}},
      {"pandas-numbered-columns.csv",
       {.arguments = "--from ann --to cy",
        .remedy = "put '# '",
        .edit = "1s/^/# /",
        .answer = "distance 4"}},
      {"thousands.csv",
       {.remedy = "without the point",
        .edit = "s/1.250/1250/",
        .answer = "distance 1000"}},
      {"missing-weight.graphml",
       {.remedy = "--algo=bfs", .flags = "--algo=bfs", .answer = "edges 1"}},
      {"adjacency.txt",
       {.remedy = "--format=adjacency", .flags = "--format=adjacency"}}};
   const std::string folder = source_path("tests/graph_files/faults/");
   for (auto row : read_table(folder + "expected.tsv")) {
      const std::string text = read_file(folder + row["file"]);
      if (const auto found = remedies.find(row["file"]);
          found != remedies.end()) {
         BOOST_TEST(row["may be refused"] == "yes");
         const Remedy& how = found->second;
         const bool must_refuse = row["answer"] == "refused";
         check_remedy({text,
                       how.arguments.empty() ? row["arguments"] : how.arguments,
                       how.remedy, how.flags, how.edit,
                       must_refuse ? how.answer : row["answer"]});
      } else if (row["file"] == "both-ways.col") {
         BOOST_TEST(contains(
            run_script("graph-search - " + row["arguments"], {.input = text})
               .out,
            "no cycle"));
      } else if (row["file"] == "konect-two-sides.tsv") {
         BOOST_TEST(contains(
            run_script("graph-search - " + row["arguments"], {.input = text})
               .err,
            "left:1, right:1"));
         check_answer(run_script("graph-search - --from left:1 --to right:3",
                                 {.input = text}),
                      row["answer"]);
      } else {
         BOOST_TEST_INFO_SCOPE(row["file"]);
         check_answer(run_script("graph-search - --verify " + row["arguments"],
                                 {.input = text}),
                      row["answer"]);
      }
   }
}

BOOST_AUTO_TEST_CASE(each_flag_that_a_refusal_offers_settles_it) {
   struct Case {
      std::string text, flags, answer;
   };
   const std::string two = "from,to,km,Travel time\n1,2,5,7\n";
   for (const Case& test : std::vector<Case>{
           {two, "--weight=km", "distance 5"},
           {two, "--weight='Travel time'", "distance 7"},
           {two, "--algo=bfs", "edges 1, no distance"},
           {"from,to,Al's fare\n1,2,$5\n", "--weight='Al'\\''s fare'",
            "distance 5"},
           {"from,to,km,km\n1,2,5,7\n", "--weight=4", "distance 7"},
           {"1,2,5 km\n", "--weight=3", "distance 5"},
           {"1 2 {'year': 9}\n", "--weight=year", "distance 9"},
           {"1 2 -5\n", "--algo=bfs", "edges 1, no distance"},
           {"digraph { 1 -> 2 [label=\"5 km\"] }", "--weight=label",
            "distance 5"},
           {"digraph { 1 -> 2 [label=<<b>5</b>>] }", "--weight=label",
            "distance 5"},
           {"digraph { 1 -> 2 [label=\"w=5\\l\"] }", "--weight=label",
            "distance 5"},
           {"from,to,note\n1,2,cost: 5\n", "--weight=note", "distance 5"},
           {"from,to,oneway,km\n2,1,maybe,5\n", "--undirected", "distance 5"},
           {"2 1\n1 2\n", "--columns 1,2", "edges 1"},
           {"from,to\n1,to\nto,2\n", "--columns from,to", "edges 2"},
           {"from,to\n1,from\nto,2\n", "--columns 1,2", "edges 3"},
           {"graph [x]\n1 2\ny z\n", "--format=edges", "edges 1"},
           {"<graphml><graph><node id='1'/><node id='2'/><edge source='2' "
            "target='1'/></graph></graphml>",
            "--undirected", "edges 1"}}) {
      check_remedy({test.text, "--from 1 --to 2", test.flags, test.flags, "",
                    test.answer});
   }
}

BOOST_AUTO_TEST_CASE(each_other_remedy_works_when_followed) {
   const std::string ends = "--from a --to b";
   for (const Remedy& test : std::vector<Remedy>{
           {"x,dep,arr,n\n1,a,b,5\n", ends, "'dep', 'arr'",
            "--columns dep,arr,n", "", "distance 5"},
           {"7 a b 5\n", ends, "from 1 to 4", "--columns 2,3,4", "",
            "distance 5"},
           {"from to\n1 a b\n", ends, "add the missing heading", "",
            "1s/^/id /", "edges 1"},
           {"a b\n#b c\n", ends, "put '# ' before", "", "s/#/# &/", "edges 1"},
           {"a b\n#b c\n", "--from '#b' --to c", "in double quotes", "",
            "s/#b/\"&\"/", "edges 1"},
           {"a,b\nb,\"c\n", ends, "double it", "", "s/\"c/\"\"\"c\"/",
            "edges 1"},
           {"a\tb 5\n", ends, "'from to weight'", "",
            "1s/^/from to weight\\\n/", "distance 5"},
           {"a;b;1,250\n", ends, "without the comma", "", "s/,//",
            "distance 1250"},
           {"from,to,km\na,b,\nb,a,2\n", ends, "give each one", "", "s/,$/,4/",
            "distance 4"},
           {"9 9\na b 5\n", ends, "put '# '", "", "1s/^/# /", "distance 5"},
           {"%%MatrixMarket matrix coordinate pattern general\n1 2 1\n1 2\n",
            "--from 1 --to 2", "the larger number for both", "", "2s/1/2/",
            "edges 1"}}) {
      check_remedy(test);
   }
}

} // namespace
} // namespace graphplay::testing
