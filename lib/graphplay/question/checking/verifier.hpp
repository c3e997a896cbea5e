#ifndef GRAPHPLAY_QUESTION_CHECKING_VERIFIER_HPP
#define GRAPHPLAY_QUESTION_CHECKING_VERIFIER_HPP

// Checks our own answers with the Boost Graph Library. A check that fails
// throws reference::Disagreement.

#include <graphplay/question/whole_graph.hpp>
#include <graphplay/reference/reference.hpp>

namespace graphplay::question {

/// BGL's copy of a graph, in the type of its weights.
using ReferenceGraph =
   std::variant<reference::Graph<std::uint64_t>, reference::Graph<double>>;

/// Each vertex keeps its edges in the file's order.
ReferenceGraph reference_graph_of(const GraphFile& file);

/// Checks any number of searches of one graph, which must outlive it. Threads
/// may share it.
class Verifier {
public:
   explicit Verifier(const LoadedGraph& graph)
      : graph_(&graph), reference_(reference_graph_of(graph.file)) {}

   /// Checks the path and its distance, and the tree if the answer lists it.
   void verify(const Question& question, const Answer& answer) const;

private:
   const LoadedGraph* graph_;
   ReferenceGraph reference_;
};

void verify(const LoadedGraph& graph, Finding finding);

} // namespace graphplay::question

#endif
