#ifndef GRAPHPLAY_REFERENCE_GRAPHS_GRAPH_CASE_HPP
#define GRAPHPLAY_REFERENCE_GRAPHS_GRAPH_CASE_HPP

#include <graphplay/reference/checking/exercise.hpp>
#include <graphplay/reference/checking/printed_numbers.hpp>
#include <graphplay/reference/cross_check.hpp>
#include <graphplay/reference/explanation.hpp>

namespace graphplay::reference {

/// An assignment to write one of the three searches.
struct GraphTask {
   Algorithm search = Algorithm::bfs;
   GraphTraits traits;
   Vertex first_number = 0; ///< What the text calls vertex 0.
   bool paths = false; ///< The answer is one path, from the source to a target.
};

Exercise graph_exercise(const GraphTask& task);

/// The input's arcs, and those back again if it is undirected.
std::vector<Arc<std::uint64_t>> directed_arcs(const GraphInput& input);

/// The catalogue of mistakes in the task's search.
std::vector<std::string_view> graph_mistakes(const GraphTask& task);

/// What a program with one of them prints: lengths, or else vertices.
std::vector<std::int64_t> mistaken_answer(const GraphTask& task,
                                          Suspect suspect,
                                          const GraphInput& input);

class GraphCase : public Case {
public:
   /// Takes out of `input` whatever the task excludes.
   static CasePointer make(const GraphTask& task, GraphInput input);
   /// A path's target, if none is given, is the farthest vertex.
   GraphCase(const GraphTask& task, GraphInput input);

   const GraphTask& task() const { return task_; }
   const GraphInput& input() const { return input_; }
   /// BGL's answer, as the numbers to print.
   const std::vector<std::int64_t>& right() const { return right_; }
   std::string name(Vertex vertex) const;
   /// Requires numbers that could be read.
   std::optional<Flaw> flaw_in(const PrintedNumbers& printed) const;

   std::string text() const override;
   std::string summary() const override;
   std::size_t work() const override;
   std::string expected() const override;
   Judgement judge(std::string_view output) const override;
   std::vector<CaseMaker> simplifications() const override;
   std::string imitate(Suspect suspect) const override;
   bool matches(Suspect suspect, std::string_view output) const override;

private:
   std::optional<Flaw> flaw_in_vertices(const PrintedNumbers& printed) const;
   std::optional<Flaw> flaw_in_path(const std::vector<Vertex>& path) const;

   GraphTask task_;
   GraphInput input_;
   std::vector<std::int64_t> right_;
   std::vector<Vertex> parents_;
   std::vector<Vertex> path_; ///< BGL's to the target; empty if there is none.
};

/// `input` without whatever the task excludes.
GraphInput conformed(GraphInput input, const GraphTask& task);

using GraphEdit = std::function<void(GraphInput&)>;

/// Edits that each make `input` a little simpler, the boldest first.
std::vector<GraphEdit> simplifying_edits(const GraphInput& input,
                                         Algorithm search);

} // namespace graphplay::reference

#endif
