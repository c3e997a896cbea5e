#ifndef GRAPHPLAY_GRAPH_FILES_GRAPH_BUILDER_HPP
#define GRAPHPLAY_GRAPH_FILES_GRAPH_BUILDER_HPP

#include <graphplay/graph/files/lengths.hpp>
#include <graphplay/graph/files/words.hpp>
#include <graphplay/graph/graph_file.hpp>
#include <graphplay/support/compiler.hpp>

#include <string_view>

namespace graphplay {

/// Gathers the edges that a reader finds, and judges their weights.
class GraphBuilder {
public:
   /// `options` must outlive the builder.
   GraphBuilder(std::string file_name, const ReadOptions& options)
      : options_(options), graph_{.name = std::move(file_name)} {}

   const ReadOptions& options() const { return options_; }
   GraphFile& graph() { return graph_; }
   std::size_t edge_count() const { return edge_count_; }

   void note(std::string text) { graph_.notes.push_back(std::move(text)); }

   /// Adds a vertex that will be shown by its label, unless that is empty.
   /// False if there is already one with this id.
   bool add_vertex(std::string_view id, std::string_view label,
                   std::optional<CourseRecord::Position> position);

   /// Which candidate holds the lengths: the one asked for, or else the only
   /// one that is named as a length. If there is doubt, that is a weight
   /// problem.
   std::optional<std::size_t> choose_lengths(const LengthCandidates& candidates,
                                             const std::string& asked,
                                             std::size_t line);
   /// As choose_lengths(), giving an attribute's name or nothing.
   std::string choose_attribute(const LengthCandidates& candidates);

   /// Adds an edge whose weight is written as `weight`, or is missing if that
   /// is empty. Adds nothing, and returns false, unless it is a number.
   GRAPHPLAY_ALWAYS_INLINE bool
   add_edge(Vertex from, Vertex to, std::string_view weight, std::size_t line) {
      std::uint32_t whole = 1;
      std::string_view rest = weight;
      if (!rest.empty() && !(take_number(rest, whole) && rest.empty())) {
         return add_unusual_edge(from, to, weight, line);
      }
      if (weight.empty() && unweighted_count_++ == 0) {
         unweighted_line_ = line;
      }
      push(from, to, whole, line);
      return true;
   }

   /// As add_edge(), but a number may have a unit, and anything else is only a
   /// problem for Dijkstra.
   void add_edge_anyway(Vertex from, Vertex to, std::string_view weight,
                        std::size_t line);
   /// Makes the latest edge undirected, whatever the others are.
   void make_two_way() { two_way_.push_back(edge_count_ - 1); }
   /// Says that the format lists an undirected edge from both its ends.
   void expect_mirrors() { expects_mirrors_ = true; }
   /// Says that the weights come from people or spreadsheets, for whom 1.250
   /// may be 1,250, in fields with this `separator`.
   void judge_points(char separator) { separator_ = separator; }
   /// Says that an edge with no weight has the weight 1.
   void default_to_one() { is_one_by_default_ = true; }
   /// Requires that no edge is two-way.
   void remove_edges_of_weight_0();
   /// Records the first reason why the weights cannot be used. It ends in the
   /// edit or flag that would mend them.
   void spoil_weights(const std::string& cause, std::size_t line);

   /// Call it once, last.
   GraphFile finish();

private:
   using WholeArcs = GraphFile::Arcs<std::uint64_t>;
   using RealArcs = GraphFile::Arcs<double>;

   /// What the weights show of a point, or of a comma.
   struct NumberMark {
      bool is_decimal = false; ///< As in 1.5, it cannot set off thousands.
      std::string doubt;       ///< The first weight like 1.250.
      std::size_t doubt_line = 0;
      bool is_padded = false; ///< Such a weight ends in 0.
   };

   /// Growing fourfold saves copying, and room never written costs no memory.
   template <class Weight>
   static void append(GraphFile::Arcs<Weight>& arcs, Arc<Weight> arc) {
      constexpr std::size_t largest_fourfold = std::size_t{1} << 22;
      if (arcs.size() == arcs.capacity() && arcs.size() <= largest_fourfold) {
         arcs.reserve(4 * arcs.size());
      }
      arcs.emplace_back() = arc;
   }
   GRAPHPLAY_ALWAYS_INLINE void push(Vertex from, Vertex to,
                                     std::uint64_t weight, std::size_t line) {
      count_edge(line);
      if (auto* const arcs = std::get_if<WholeArcs>(&graph_.arcs)) {
         append(*arcs, {from, to, weight});
      } else {
         append(real_arcs(), {from, to, static_cast<double>(weight)});
      }
   }
   void count_edge(std::size_t line) {
      if (++edge_count_ > GraphFile::max_edges) {
         refuse_size(line);
      }
   }
   [[noreturn]] void refuse_size(std::size_t line) const;
   bool add_unusual_edge(Vertex from, Vertex to, std::string_view weight,
                         std::size_t line);
   RealArcs& real_arcs();
   void see_mark(std::string_view weight, std::size_t line);
   void judge_weights();
   void settle_direction();
   void show_labels();

   const ReadOptions& options_;
   GraphFile graph_;
   std::vector<std::string> labels_;
   std::vector<std::size_t> two_way_;
   std::size_t edge_count_ = 0;
   bool expects_mirrors_ = false;

   // What is known of the weights.
   std::string weight_name_; ///< As --weight takes it.
   bool is_weight_asked_ = false;
   bool is_one_by_default_ = false;
   std::size_t unweighted_count_ = 0;
   std::size_t unweighted_line_ = 0;
   std::string unit_;
   std::size_t unit_count_ = 0;
   std::size_t unit_line_ = 0;
   char separator_ = ',';
   std::size_t marked_count_ = 0; ///< Of weights with a point or a comma.
   NumberMark point_, comma_;
};

} // namespace graphplay

#endif
