#include "tools/maze-solve/solving.hpp"

#include <graphplay/support/workers.hpp>

#include <array>
#include <exception>
#include <iostream>

namespace graphplay::maze_solve {
namespace {

/// Enough to make taking turns cheap, and few enough to stay in the cache.
constexpr std::size_t cells_per_batch = 1 << 15;
/// Two mazes above this size are not held at once.
constexpr std::size_t largest_shared_maze = 1 << 20;
constexpr unsigned most_solving_threads = 2;

/// One thread's consecutive mazes. Their memory serves the next batch too.
struct Batch {
   std::vector<maze::Maze> mazes;
   std::size_t size = 0;
   std::size_t cells = 0;
   std::size_t first_number = 0;
   bool is_only_maze = false;
   std::exception_ptr error; ///< What came after these mazes.
};

class BatchReader {
public:
   BatchReader(maze::MazeReader& reader, std::size_t enough_cells)
      : reader_(reader), enough_cells_(enough_cells) {}

   bool has_read_all() const { return read_all_; }

   /// Requires !has_read_all().
   void read(Batch& batch) {
      if (batch.cells > 2 * cells_per_batch) {
         batch.mazes.clear();
      }
      batch.size = batch.cells = 0;
      batch.first_number = mazes_read_ + 1;
      try {
         fill(batch);
      } catch (...) {
         batch.error = std::current_exception();
         read_all_ = true;
      }
      mazes_read_ += batch.size;
   }

private:
   void fill(Batch& batch) {
      // Past the last maze the reader checks how the file ends.
      while (batch.cells < enough_cells_ || reader_.at_end()) {
         batch.mazes.resize(std::max(batch.mazes.size(), batch.size + 1));
         if (!reader_.read(batch.mazes[batch.size])) {
            batch.is_only_maze = mazes_read_ + batch.size == 1;
            read_all_ = true;
            return;
         }
         batch.cells += batch.mazes[batch.size++].numbers.size();
      }
   }

   maze::MazeReader& reader_;
   std::size_t enough_cells_;
   std::size_t mazes_read_ = 0;
   bool read_all_ = false;
};

struct SolvedBatch {
   Report report;
   std::exception_ptr error; ///< What came after the mazes reported.
};

SolvedBatch solve_batch(const Batch& batch, const Settings& settings,
                        maze::Solver& solver) {
   SolvedBatch solved{.error = batch.error};
   try {
      for (auto& done = solved.report.mazes; done < batch.size; ++done) {
         report_on_maze(
            {batch.mazes[done], batch.first_number + done, batch.is_only_maze},
            settings, solver, solved.report);
      }
   } catch (...) {
      solved.error = std::current_exception();
   }
   return solved;
}

/// Aligned, so that no two threads write to one cache line.
struct alignas(128) SolvingThread {
   Batch batch;
   maze::Solver solver;
};

} // namespace

void solve_all(maze::MazeReader& reader, const Settings& settings,
               Results& results) {
   // Otherwise the thread that reads would flush what the other is writing.
   std::cin.tie(nullptr);
   const bool draws = !settings.pictures.empty();
   BatchReader batches(reader, draws ? 1 : cells_per_batch);
   Batch first;
   batches.read(first);
   const bool shared =
      !batches.has_read_all() && first.cells < largest_shared_maze && !draws;
   bool first_taken = false;
   std::array<SolvingThread, most_solving_threads> threads;
   stream_in_order(
      shared ? most_solving_threads : 1,
      [&](unsigned worker) -> const Batch* {
         Batch& batch = threads[worker].batch;
         if (!std::exchange(first_taken, true)) {
            std::swap(batch, first);
         } else if (batches.has_read_all()) {
            return nullptr;
         } else {
            batches.read(batch);
         }
         return &batch;
      },
      [&](const Batch& batch, unsigned worker) {
         return solve_batch(batch, settings, threads[worker].solver);
      },
      [&](const SolvedBatch& solved) {
         results.add(solved.report);
         if (solved.error) {
            std::rethrow_exception(solved.error);
         }
         return true;
      });
}

} // namespace graphplay::maze_solve
