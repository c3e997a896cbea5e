// A stand-in for a course's graph class, with the names that the driver uses.

#include <map>
#include <stdexcept>
#include <vector>

template <class Key, class Value>
struct Dictionary : std::map<Key, Value> {
   Value get(Key key) { return this->at(key); }
   std::vector<Key> getKeys() {
      std::vector<Key> keys;
      for (const auto& entry : *this) {
         keys.push_back(entry.first);
      }
      return keys;
   }
};

template <class V, class E, class W>
struct AdjacencyListGraph {
   void insertVertex(V vertex) { edges[vertex]; }
   void insertEdge(V from, V to, E, W weight) {
      if (!edges.at(from).emplace(to, weight).second) {
         throw std::runtime_error("the edge is there already");
      }
   }

   std::map<V, std::map<V, W>> edges;
};
