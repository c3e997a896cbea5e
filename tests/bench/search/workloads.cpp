#include "workloads.hpp"

#include <algorithm>
#include <fstream>
#include <numeric>
#include <sstream>
#include <stdexcept>
#include <utility>

namespace bench {
namespace {

Vertex below(std::size_t bound, Random& random) {
   return static_cast<Vertex>(random() % bound);
}

void join(Input& input, Vertex one, Vertex other) {
   input.arcs.emplace_back(one, other);
   input.arcs.emplace_back(other, one);
}

Input roads(const std::string& path) {
   std::ifstream file(path);
   std::string word;
   Input input;
   if (!(file >> word >> word >> input.vertex_count >> word)) {
      throw std::runtime_error("cannot read the roads in '" + path + "'");
   }
   for (Vertex one = 0, other = 0; file >> one >> other;) {
      join(input, one - 1, other - 1);
   }
   return input;
}

Input grid(Vertex side, Random& random) {
   Input input{side * side};
   for (Vertex vertex = 0; vertex < input.vertex_count; ++vertex) {
      if (vertex % side + 1 < side && below(5, random) != 0) {
         join(input, vertex, vertex + 1);
      }
      if (vertex + side < input.vertex_count && below(5, random) != 0) {
         join(input, vertex, vertex + side);
      }
   }
   return input;
}

Input uniform(Vertex vertex_count, std::size_t arc_count, Random& random) {
   Input input{vertex_count};
   while (input.arcs.size() < arc_count) {
      const Vertex from = below(vertex_count, random);
      input.arcs.emplace_back(from, below(vertex_count, random));
   }
   return input;
}

/// With the Graph 500's parameters, and its shuffled vertex numbers.
Input rmat(unsigned scale, std::size_t degree, Random& random) {
   Input input{1U << scale};
   std::vector<Vertex> names(input.vertex_count);
   std::iota(names.begin(), names.end(), 0);
   std::shuffle(names.begin(), names.end(), random);
   while (input.arcs.size() < degree << scale) {
      Vertex from = 0;
      Vertex to = 0;
      std::uint64_t dice = 0;
      for (unsigned bit = 0; bit < scale; ++bit) {
         dice = bit % 7 == 0 ? random() : dice / 100;
         const std::uint64_t percent = dice % 100;
         from = 2 * from + Vertex{percent >= 76};
         to = 2 * to + (Vertex{percent >= 57} ^ Vertex{percent >= 76} ^
                        Vertex{percent >= 95});
      }
      input.arcs.emplace_back(names[from], names[to]);
   }
   return input;
}

Input hubs(Vertex vertex_count, std::size_t degree, Random& random) {
   std::vector<Vertex> names(vertex_count);
   std::iota(names.begin(), names.end(), 0);
   std::shuffle(names.begin(), names.end(), random);
   Input input{vertex_count};
   join(input, names[0], names[1]);
   for (Vertex vertex = 2; vertex < vertex_count; ++vertex) {
      const std::size_t earlier = input.arcs.size();
      for (std::size_t edge = 0; edge < degree; ++edge) {
         join(input, names[vertex], input.arcs[below(earlier, random)].first);
      }
   }
   return input;
}

/// Keeps each vertex's arcs in the order made.
void sort_by_source(Input& input) {
   std::vector<std::size_t> starts(input.vertex_count + 1);
   for (const auto& arc : input.arcs) {
      ++starts[arc.first + 1];
   }
   std::partial_sum(starts.begin(), starts.end(), starts.begin());
   for (const auto& arc : std::vector(input.arcs)) {
      input.as_made.push_back(static_cast<std::uint32_t>(starts[arc.first]));
      input.arcs[starts[arc.first]++] = arc;
   }
}

} // namespace

std::vector<Input> make_family(std::string_view family,
                               const std::string& roads_file, Random& random) {
   std::istringstream words{std::string(family)};
   std::string kind;
   Vertex size = 0;
   std::size_t edges = 0;
   std::getline(words, kind, ':') >> size;
   words.ignore() >> edges;
   std::vector<Input> inputs;
   if (kind.ends_with("roads")) {
      inputs.push_back(roads(roads_file));
   } else if (kind.ends_with("grid")) {
      inputs.push_back(grid(size, random));
   } else if (kind.ends_with("uniform")) {
      inputs.push_back(uniform(1U << size, edges << size, random));
   } else if (kind.ends_with("rmat")) {
      inputs.push_back(rmat(size, edges, random));
   } else if (kind.ends_with("hubs")) {
      inputs.push_back(hubs(size, edges, random));
   } else if (kind.ends_with("small")) {
      std::generate_n(std::back_inserter(inputs), 1000,
                      [&] { return uniform(size, edges, random); });
   } else {
      throw std::runtime_error("no such family: " + std::string(family));
   }
   for (Input& input : inputs) {
      input.is_undirected = kind.starts_with("undirected-");
      if (input.is_undirected) {
         for (const auto& [one, other] : std::exchange(input.arcs, {})) {
            join(input, one, other);
         }
      }
      sort_by_source(input);
   }
   return inputs;
}

void draw_weights(Input& input, const WeightRange& range, Random& random) {
   const auto whole_values =
      static_cast<std::uint64_t>(range.heaviest - range.lightest) + 1;
   std::uniform_real_distribution<double> real(range.lightest, range.heaviest);
   input.weight_type = range.type;
   input.weights.resize(input.arcs.size());
   for (double& weight : input.weights) {
      weight =
         range.type == WeightType::real
            ? real(random)
            : range.lightest + static_cast<double>(random() % whole_values);
   }
   for (std::size_t arc = 1; input.is_undirected && arc < input.arcs.size();
        arc += 2) {
      input.weights[input.as_made[arc]] = input.weights[input.as_made[arc - 1]];
   }
}

Vertex draw_vertex(const Input& input, Random& random) {
   return input.arcs[below(input.arcs.size(), random)].first;
}

} // namespace bench
