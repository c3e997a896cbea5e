#include "tests/graph_files/reading.hpp"

namespace graphplay::testing {
namespace {

BOOST_AUTO_TEST_CASE(an_edge_list_reads_the_same_however_it_is_saved) {
   for (const std::string text :
        {"a b 1.5\nb c 2",
         "\uFEFFa\tb\t1.5\r\nb\tc\t2\r\n",
         "a b\t1.5\rb  c 2\r",
         "# note\n\na\u00A0b  1.5 # first\n \nb c 2 \n",
         "from,to,weight\na,b,1.5,,\n,,,\nb,c,2,,\n",
         "a;b;1,5\nb;c;2\n",
         "a b 1,5\nb c 2\n",
         "\"a\",\"b\",\"1,5\"\n\"b\",\"c\",\"2\"\n",
         "My roads\nfrom, to, km\na, b, 1.5\nb, c, 2\n",
         "My own few roads\nsource target km\na b 1.5\nb c 2\n",
         "Id,Target,Source,Type,Weight\n0,b,a,x,1.5\n1,c,b,x,2\n",
         "a b 1.5,,\nb c 2;\n",
         "\"# a, b\"\n\"a b 1,5\"\nb c 2\n\"\"\n",
         "\"a,b,1.5\"\n\"b,c,2\"\n",
         "# from to length\na b 1.5\nb c 2\n",
         "#id,from,to,km\n1,a,b,1.5\n2,b,c,2\n",
         "sep=;\nFrom;To;Distance (km)\n\"a\";b;1,5\nb;c;2\n",
         "from,to,km\na,b,1.5\nfrom,to,km\nb,c,2\n",
         "from,to,km\na,b,1.5\n# b,a,7\nb,c,2\n",
         "Flights from here to there\nfrom to km\na b 1.5\nb c 2\n",
         "a,b,{'weight': 1.5, 'x': 'a, b'}\nb,c,{'weight': 2}\n",
         "```csv\nfrom,to,km\na,b,1.5\nb,c,2\n```\n",
         "// roads\na b 1.5\nb c 2\n",
         "3 2\na b 1.5\nb c 2\n",
         "3\n2\na b 1.5\nb c 2\n",
         ",u,v,km\n0,a,b,1.5\n1,b,c,2\n",
         "id,start,end,km\n7,a,b,1.5\n4,b,c,2\n",
         "\tsource\ttarget\tweight\n0\ta\tb\t1.5\n1\tb\tc\t2\n",
         "from\tto\tnote\tweight\na\tb\t\t1.5\nb\tc\tx\t2\n",
         "from\tto\tweight\na\t\tb\t1.5\nb\tc\t\t2\n",
         "a b {\"weight\": 1.5}\nb c {'weight': np.int64(2)}\n",
         "a b {'weight': 1.5}\nb c {'colour': 'red', 'weight': 2}\n"}) {
      BOOST_TEST(edges_of(text) == "a>b:1.5 b>c:2 ", text);
   }
}

BOOST_AUTO_TEST_CASE(a_header_names_both_ends_by_a_heading_or_a_word_of_it) {
   for (const std::string header :
        {"id,from_stop,to_stop", "#,Source,Target", ",u,v",
         "link_id,init_node,term_node", "id,SrcNId,DstNId",
         "row,FromNodeId,ToNodeId", "id,fromnode,tonode", "edge_id,node1,node2",
         "id,node_a,node_b", "id,tail,head",
         "trip id,Start Station,End Station", "No.,Origin Airport,Destination",
         "key,:START_ID,:END_ID"}) {
      BOOST_TEST(edges_of(header + "\n1,5,6\n2,6,7\n") == "5>6:1 6>7:1 ",
                 header);
   }
   check_starts(
      {{"to,from\nx,y\n", "y>x:1 "},
       {"from_stop,to_stop,source\nx,y,survey\n", "x>y:1 "},
       {"source,target,source_type,target_type\nx,y,p,q\n", "x>y:1 "},
       {"start_time,end_time,start_stop,end_stop\nam,pm,x,y\n", "x>y:1 "},
       {"from_id,from_name,to_id,to_name\n1,x,2,y\n",
        "g:1: more than one pair"},
       {"person,friend,start,end\nx,y,1999,2001\n", "g:1: no header names"},
       {"here,there,km\na,b,1\n", "g:1: no header names"},
       {"here there\n1 2\n", "g:1: this could be a header or"},
       {"1 2 3 4\n2 3 4 5\n", "g:1: no header names"}});
}

BOOST_AUTO_TEST_CASE(a_header_is_told_from_a_first_edge) {
   check_starts(
      {{"source target\nx y\n", "x>y:1 "},
       {"source target 4\nx y 1\n", "source>target:4 "},
       {"source target\ntarget x\n", "source>target:1 target>x:1 "},
       {"source,target\ntarget,x\n", "g:1: this could be a header or"},
       {"source,target,km\nsource,x,2\n", "source>x:2 "},
       {"node1 node2 {}\nx y {}\n", "node1>node2:1 "},
       {"0,1\n1,2\n", "0>1:1 1>2:1 "},
       {"0,1\nx,y\n", "g:1: this row could number the columns"},
       {"0,1,2\n0,1,1.5\n", "g:1: this row could number the columns"},
       {"a b\nb c\n", "a>b:1 "},
       {"u v\nv w\n", "u>v:1 v>w:1 "},
       {"u v\n", "u>v:1 "},
       {"# v u\nx y\n", "x>y:1 "},
       {"node1 node2\nnode3 node4\n", "node1>node2:1 "},
       {"Roads,2024,x\nfrom,to,km\na,b,1\n", "a>b:1 "},
       {"x y\nsource target\n", "x>y:1 source>target:1 "},
       {"v1 v2\nv3 v4\n", "v1>v2:1 "},
       {"node1,node2\nx,y\n", "x>y:1 "},
       {"c d\np q\n", "c>d:1 p>q:1 "},
       {"graph tree\ntree leaf\n", "graph>tree:1 "},
       {"New York,Los Angeles\n", "New York>Los Angeles:1 "},
       {"Pier 4,Pier 5\n", "Pier 4>Pier 5:1 "},
       {"Lee, A\tKim, B\t3\n", "Lee, A>Kim, B:3 "}});
}

BOOST_AUTO_TEST_CASE(columns_may_be_given_by_heading_or_by_number) {
   const std::string table = "Timetable\nno,dep,arr,minutes\n7,x,y,30\n";
   for (const std::vector<std::string>& columns :
        {std::vector<std::string>{"dep", "arr", "minutes"},
         {"DEP", "3"},
         {"2", "3", "4"}}) {
      BOOST_TEST(edges_of(table, {.columns = columns}) == "x>y:30 ");
   }
   check_starts({{"9 x y\n8 y z\n", "x>y:1 y>z:1 "},
                 {"x y\n", "g:1: there is no column '3'"}},
                {.columns = {"2", "3"}});
   BOOST_TEST(edges_of("x y 5\n", {.columns = {"2", "1"}}) == "y>x:5 ");
   BOOST_TEST(
      contains(edges_of(table, {.columns = {"dep", "ar"}}), "no column"));
}

BOOST_AUTO_TEST_CASE(only_what_is_named_as_a_length_is_added_up_unasked) {
   for (const std::string heading :
        {"Weight", "length_m", "travel_time", "Time (min)", "cost"}) {
      BOOST_TEST(edges_of("from,to,year," + heading + "\na,b,1999,4\n") ==
                    "a>b:4 ",
                 heading);
   }
   for (const std::string column :
        {"year\na,b,1999", "time\na,b,1082040961", "weight_limit\na,b,4",
         "fare\na,b,$5", "fare\na,b,EUR 5", "speed_km_h\na,b,50",
         "km,minutes\na,b,1,2", "km\na,b,5 km"}) {
      BOOST_TEST(contains(edges_of("from,to," + column), "--weight="), column);
   }
   check_starts(
      {{"from,to,id,road,opened\na,b,7,A1,2020-01-01\n", "a>b:1 "},
       {"a b {'year': 1999}\n", "weights g: 'year' could be"},
       {"a b {'a': '}, ', 'b': {'weight': 9}, 'weight': 2}\n", "a>b:2 "}});
   check_starts(
      {{"from to km min\na b 1 2\n", "a>b:2 "},
       {"a b {'weight': 2, 'min': 3}", "a>b:3 "},
       {"from,to,min\na,b,2 m\nb,c,3 m\n", "a>b:2 b>c:3 "},
       {"from,to,min\na,b,2 m\nb,c,3 h\n",
        "weights g:3: the weight '3 h' is not in 'm'"},
       {"from,to,min\na,b,2 m\nb,c,3\n", "weights g:2: only some weights"},
       {"from,to,min\na,b,-$2\n", "weights g:2:"},
       {"from,to,min\na,b,1:30\n", "weights g:2: the weight '1:30'"},
       {"a b {'km': 2}", "g: no edge has a value for 'min'"}},
      {.weight = "min"});
   BOOST_TEST(edges_of("a b 2", {.weight = "weight"}) == "a>b:2 ");
}

BOOST_AUTO_TEST_CASE(an_empty_or_odd_cell_does_not_move_the_columns) {
   BOOST_TEST(edges_of("from\tto\tnote\tkm\n" + repeated("a\tb\tx\t1\n", 300) +
                       "b\tc\t\t2\n")
                 .ends_with("b>c:2 "));
   check_starts(
      {{"from\tto\tweight\tyear\na\tb\t\t1999\nb\tc\t2\t2000\n",
        "weights g:2: 1 of 2 edges had no weight"},
       {"from,to,km\na,b,N/A\nb,c,3\n", "weights g:2: the weight 'N/A'"},
       {"from\tto\tkm\n1\t2\t3\n\t2\t3\n", "g:3: '2 3' lacks one end"},
       {"\tfrom\tto\tnote\tkm\n0\ta\tb\t\t5\n", "a>b:5 "},
       {"from\tto\n0\t5\t6\n1\t6\t7\n", "g:1: the header has one field fewer"},
       {"a,b,1\nTotal,,1", "g:2: 'Total,,1' lacks one end"},
       {"a b 2\nb c\n", "g:2: 'b c' has 2 fields where line 1 has 3"},
       {"a b {'weight': 2}\nb c {}\n", "weights g:2: 1 of 2 edges had no"},
       {"a\tPier 4\n", "g: the second names may end in numbers"}});
}

BOOST_AUTO_TEST_CASE(csv_follows_rfc_4180) {
   check_starts(
      {{"from,to\n\"a, \"\"A\"\"\",\"b\r\n\r\n# c\"\n", "a, \"A\">b\n\n# c:1 "},
       {"from,to\n#a,%b\n%b,c # d\n", "#a>%b:1 %b>c # d:1 "},
       {"from,to,colour\na,b,#ff0000\n", "a>b:1 "},
       {"from,to\na,\"b\nb,c\n", "g:2: a quote that opens here"},
       {"from,to\na,\"b\nb,\"c\n", "g:2: a quote that opens here"},
       {"\"Big\" Joe\tAl\n", "\"Big\" Joe>Al:1 "}});
   const std::string row = "a,b,\"one\ntwo, \"\"three\"\"\nfour\",5\n";
   BOOST_TEST(edges_of("from,to,note,km\n" + repeated(row, 3000)) ==
              repeated("a>b:5 ", 3000));
}

BOOST_AUTO_TEST_CASE(a_marked_line_is_not_dropped_if_it_could_be_an_edge) {
   check_starts({{"a #b\n#b c\n# a remark\n", "a>#b:1 #b>c:1 "},
                 {"a b\n#b c\n", "g:2: this could be a comment or an edge"},
                 {"a b\n# b c\n#not an edge\n\"#b\" c\n", "a>b:1 #b>c:1 "},
                 {"a %\n% b\n", "g:2: this could be a comment or an edge"},
                 {"1 2\n#2 3\n3 4\n", "1>2:1 3>4:1 "}});
}

BOOST_AUTO_TEST_CASE(a_declared_direction_holds_unless_it_is_overridden) {
   const std::string mixed =
      "Source,Target,Type\na,b,Directed\nb,c,Undirected\n";
   check_starts({{mixed, "a>b:1 b>c:1 c>b:1 "},
                 {"from,to,oneway\na,b,False\n", "a-b:1 "},
                 {"from,to,One way?\na,b,no\n", "a-b:1 "},
                 {"from,to,Both ways\na,b,yes\n", "a-b:1 "},
                 {"from,to,Direction\na,b,<->\nb,c,->\n", "a>b:1 b>c:1 b>a:1 "},
                 {"from,to,type\na,b,friend\n", "a>b:1 "},
                 {"# Undirected graph: x\n1 2\n", "1-2:1 "},
                 {"# Directed graph (once undirected)\n1 2\n", "1>2:1 "},
                 {"% sym positive\n% 1 2 2\n1\t2 3 99\n", "1-2:3 "},
                 {"% asym unweighted\n1 2  1082040961\n", "1>2:1 "},
                 {"% bip unweighted\n1 1\n", "left:1-right:1:1 "}});
   BOOST_TEST(edges_of(mixed, {.directedness = Directedness::undirected}) ==
              "a-b:1 b-c:1 ");
   BOOST_TEST(edges_of("graph { a -- b }",
                       {.directedness = Directedness::directed}) == "a>b:1 ");
}

BOOST_AUTO_TEST_CASE(a_column_of_directions_is_understood_or_refused) {
   check_starts(
      {{"from,to,direction\na,b,Two-way\nb,c,both\n", "a-b:1 b-c:1 "},
       {"from,to,bidirectional\na,b,Y\nb,c,N\n", "a>b:1 b>c:1 b>a:1 "},
       {"from,to,km,oneway\na,b,2,0.0\n", "a-b:2 "},
       {"from,to,direction,edge_type\na,b,north,undirected\n", "a-b:1 "},
       {"from,to,type\na,b,direct\nb,c,both\n", "a>b:1 b>c:1 "},
       {"from,to,type\na,b,\nb,c,Undirected\n", "a>b:1 b>c:1 c>b:1 "},
       {"Undirected\na b\n", "a-b:1 "},
       {"from,to,Type\na,b,Undirceted\n", "g:2: 'Undirceted' under 'Type'"},
       {"from,to,oneway\na,b,yes\nb,c,-1\n", "g:3: '-1' under 'oneway'"},
       {"from,to,oneway\na,b,\nb,c,yes\n", "g:2: an empty field under"}});
   const std::string late =
      "Source,Target,Type\n" + repeated("a,b,x\n", 2000) + "b,c,Directed\n";
   check_starts({{late, "g:2: 'x' under 'Type'"}});
   check_starts({{late, "a>b:1 "}}, {.directedness = Directedness::directed});
}

BOOST_AUTO_TEST_CASE(a_reverse_cost_gives_the_way_back) {
   const std::string header = "source,target,cost,reverse_cost";
   check_starts(
      {{header + "\n1,2,5,7\n2,3,4,-1\n3,4,-1,6\n", "1>2:5 2>1:7 2>3:4 4>3:6 "},
       {header + "\n1,2,5,\n", "g:2: expected a number under"}});
   BOOST_TEST(edges_of(header + ",km\n1,2,5,7,9\n2,3,-1,4,8\n",
                       {.weight = "km"}) == "1>2:9 2>1:9 3>2:8 ");
}

BOOST_AUTO_TEST_CASE(a_missing_end_or_a_number_spelled_twice_is_a_question) {
   check_starts(
      {{"a,b\nb,NA\n", "g:2: 'b,NA' has 'NA' at one end"},
       {"a,b\n#N/A,c\n", "g:2: '#N/A,c' has '#N/A' at one end"},
       {"1,2\n#DIV/0!,3\n", "g:2: '#DIV/0!,3' has '#DIV/0!' at one"},
       {"a,b\nb,\"NA\"\n", "a>b:1 b>NA:1 "},
       {"5 1e+05\n100000 6\n", "g: '100000' and '1e+05' could be one"},
       {"\"2.0\" \"2\"\n", "g: '2' and '2.0' could be one"},
       {"1.50 x\n1.500 x\n", "g: '1.50' and '1.500' could be one"},
       {"007 x\n7 x\n", "g: '7' and '007' could be one"},
       {"\"007\" x\n7 x\n", "007>x:1 7>x:1 "},
       {"1e2 100\n1,1 1,10\n", "1e2>100:1 1,1>1,10:1 "}});
}

BOOST_AUTO_TEST_CASE(a_name_has_one_unicode_form_but_keeps_its_case) {
   const std::string composed = "Z\u00FCrich";
   const std::string decomposed = "Zu\u0308rich";
   for (const std::string& text :
        {"a " + decomposed + "\n" + composed + " b\n",
         "a -> " + decomposed + "\n" + composed + " -> b\n",
         "digraph { a -> " + decomposed + "; " + composed + " -> b }"}) {
      BOOST_TEST(edges_of(text) ==
                 "a>" + composed + ":1 " + composed + ">b:1 ");
      BOOST_TEST(read_text(text).vertex(decomposed) == 1U);
      BOOST_TEST(read_text(text).vertex("zu\u0308RICH") == 1U);
   }
   const GraphFile file = read_text("a Évry\nÉVRY b\n");
   BOOST_TEST(file.names.size() == 4U);
   BOOST_TEST(contains(file.notes.at(0), "'Évry' and 'ÉVRY' differ only"));
}

BOOST_AUTO_TEST_CASE(a_heading_is_looked_for_among_all_the_names) {
   const std::string text = "u v\n" + repeated("a b\n", 2000) + "v a\n";
   check_starts({{text, "g:1: this could be a header or an edge"}});
   check_starts({{text, "u>v:1 "}}, {.columns = {"1", "2"}});
   check_starts({{text, "a>b:1 "}}, {.columns = {"u", "v"}});
}

BOOST_AUTO_TEST_CASE(dates_are_not_taken_for_the_ends_unasked) {
   const std::string posts = "who,boss,from,to\na,b,2020-01-31,2021-01-31\n";
   check_starts({{posts, "g:1: the columns headed as the ends"},
                 {"a,b,valid_from,valid_to\nx,y,1/2/2020,\n", "g:1: the col"},
                 {"id,from,to,km\n1,555-12-34,10.0.0.1,2\n", "555-12-34>"}});
   check_starts({{posts, "a>b:1 "}}, {.columns = {"who", "boss"}});
}

BOOST_AUTO_TEST_CASE(a_first_row_that_may_be_a_header_is_pointed_out) {
   const std::string rows = "a,b\nb,c\nc,d\n";
   BOOST_TEST(read_text(rows).notes.empty());
   const std::vector notes = read_text("task,needs\n" + rows).notes;
   BOOST_TEST_REQUIRE(notes.size() == 1U);
   BOOST_TEST(contains(notes[0], "--columns task,needs"));
}

BOOST_AUTO_TEST_CASE(counts_are_passed_over_only_if_they_cannot_be_an_edge) {
   check_starts({{"3 2\n1 2 5\n2 3 6\n", "1>2:5 2>3:6 "},
                 {"3 2 1\n1 2\n2 3\n", "1>2:1 2>3:1 "},
                 {"3 9\n1 2 5\n2 3 6\n", "g:1: these counts do not fit"},
                 {"3\n3\n1 2\n2 3\n", "g:1: these counts do not fit"},
                 {"3 2\n1 2\n2 3\n", "g:1: this line could count"},
                 {"3 2\na b\nb c\n", "g:1: this line could count"},
                 {"2 3\n1 2\n2 1\n1 1\n", "g:1: this line could count"},
                 {"3 3 2\n1 2 5\n2 3 6\n", "g:1: this line could count"},
                 {"1 2\n2 3\n3 4\n", "1>2:1 2>3:1 3>4:1 "}});
}

BOOST_AUTO_TEST_CASE(names_do_not_make_an_edge_list_another_format) {
   check_starts({{"P Diddy,Jay Z\n", "P Diddy>Jay Z:1 "},
                 {"p q {'weight': 2}\n", "p>q:2 "},
                 {"p q 1,5\n", "p>q:1.5 "},
                 {repeated("cairo cork\n", 7000), "cairo>cork:1 "},
                 {"BZh9 x\n", "BZh9>x:1 "},
                 {"2 2\n2 3\n3 1\n", "2>2:1 2>3:1 "},
                 {"//a //b\n", "//a>//b:1 "},
                 {"(0,0) (0,1) 3\n", "(0,0)>(0,1):3 "},
                 {"(0, 0) (0, 1) {}\n", "(0, 0)>(0, 1):1 "},
                 {"from,to\na->b,c\n", "a->b>c:1 "},
                 {"\"a\" \"b\" {'weight': 2}\n", "a>b:2 "},
                 {"0,0 0,1\n", "0,0>0,1:1 "}});
}

// Plain rows take a shortcut, which a quoted name turns down.
BOOST_AUTO_TEST_CASE(the_shortcut_reads_a_row_as_the_long_way_does) {
   for (const char gap : {' ', ',', ';', '\t'}) {
      for (const char* first : {"1", "{'weight': 1}"}) {
         for (const char* name : {"9", "x"}) {
            const std::string start =
               repeated(fmt::format("8{0}{2}{0}{1}\n", gap, first, name), 3);
            for (const char* weight :
                 {"2", "2.5", "2,5", "-2", "", "\"2\"", "2 # c", "2 3", "2;",
                  "{}", "{'weight': 3}", "{'weight': -3}",
                  "{'weight': 3, 'a': 2}", "{'weights': 3}", "{'weight': 3"}) {
               const auto reading = [&](const char* from) {
                  const std::string edges = edges_of(
                     start + fmt::format("{1}{0}4{0}{2}", gap, from, weight));
                  return edges.starts_with("g:") ? "refused" : edges;
               };
               BOOST_TEST(reading("7") == reading("\"7\""), start << weight);
            }
         }
      }
   }
}

BOOST_AUTO_TEST_CASE(assumptions_are_reported) {
   for (const char* text : {"digraph { a -> b [len=2]; b -> c }", "u v\na b\n",
                            "3 1\n1 2 5\n", "Roads\na,b\n"}) {
      BOOST_TEST(read_text(text).notes.size() == 1U, text);
   }
   BOOST_TEST(read_text("from to\n1 2\n2 3\n").notes.empty());
}

BOOST_AUTO_TEST_CASE(long_lists_keep_every_name_whatever_names_follow) {
   for (const std::string last : {"7", "01000", "999999999", "a-longer-name"}) {
      for (const std::string prefix : {"", "n", "long-prefix-"}) {
         std::string text;
         std::string expected;
         for (int row = 0; row < 1000; ++row) {
            const int from = row * 7 % 301 * 2;
            text +=
               fmt::format("{0}{1} {0}{2} {3}\n", prefix, from, row, row % 9);
            expected +=
               fmt::format("{0}{1}>{0}{2}:{3} ", prefix, from, row, row % 9);
         }
         text += "5 " + last + " 0.5\n";
         BOOST_TEST(edges_of(text) == expected + "5>" + last + ":0.5 ");
         const GraphFile file = read_text(text);
         for (Vertex vertex = 0; vertex < file.names.size(); ++vertex) {
            BOOST_REQUIRE(file.names.find(file.names.name(vertex)) == vertex);
         }
         BOOST_TEST(!file.names.find("05"));
      }
   }
}

BOOST_AUTO_TEST_CASE(whole_weights_stay_exact_and_bad_ones_cite_their_line) {
   check_starts(
      {{"a b 9007199254740993\n", "a>b:9007199254740993 "},
       {"a b 1\nb c -2\n", "weights g:2: the weight '-2' is negative"},
       {"a b \u22122\n", "weights g:1: the weight '\u22122' is negative"},
       {"a b 1\nb c nan\n", "weights g:2: the weight 'nan' is not a finite"},
       {"a b 1e999\n", "weights g:1: the weight '1e999' is not a plain"},
       {"a b 99999999999999999999\n", "weights g:1: the weight '9999"},
       {"a;b;1,250\n", "weights g:1: the weight '1,250' could be thousands"},
       {"a b 1\nNew York Boston\n", "g:2: 'New York Boston' has no number"},
       {"1 2\n2 3\n4\n5 6\n7 8\n", "g:3: '4' has only one field"},
       {repeated("1,2,3\n", 300) + "1,2,3,4\n", "g:301: '1,2,3,4' has 4"},
       {"a;b;1,5\nb;c;1.250\n", "weights g:2: the weight '1.250' could be"},
       {"a;b;1.125\nb;c;9\n", "weights g:1: the weight '1.125' could be"},
       {"a\tb\t1.250\nb\tc\t9\n", "weights g:1: the weight '1.250' could be"},
       {"a;b;1,250\nb;c;2,5\n", "a>b:1.25 b>c:2.5 "},
       {"a;b;1.250\nb;c;2.5\n", "a>b:1.25 b>c:2.5 "},
       {"a b 1.414\nb c 1\n", "a>b:1.414 b>c:1 "}});
   BOOST_CHECK_THROW(read_text("a b -1").weighted_graph(), InputError);
   const auto graph = read_text("a b 3").weighted_graph();
   BOOST_TEST(graph.weight(*graph.out_edges(0).begin()) == 3.0);
}

} // namespace
} // namespace graphplay::testing
