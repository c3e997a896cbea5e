#include "tools/maze-solve/batches.hpp"

#include "tools/maze-solve/solving.hpp"

#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>

namespace graphplay::maze_solve {
namespace {

/// Enough to make taking turns cheap, and few enough to stay in the cache.
constexpr std::size_t cells_per_batch = 1 << 15;
/// Two mazes above this size are not held at once.
constexpr std::size_t largest_shared_maze = 1 << 20;

/// One thread's consecutive mazes. Their memory serves the next batch too.
struct Batch {
   std::vector<maze::Maze> mazes;
   std::size_t size = 0;
   std::size_t cells = 0;
   std::size_t first_number = 0;
   std::size_t turn = 0;
   bool is_only_maze = false;
   std::exception_ptr error; ///< What came after these mazes.
};

/// Threads take turns to read a batch, and report them in the same order.
class Pipeline {
public:
   Pipeline(maze::MazeReader& reader, const Settings& settings,
            Results& results)
      : reader_(reader), settings_(settings), results_(results) {}

   void run() {
      Batch batch;
      read(batch);
      std::jthread helper;
      if (!read_all_ && batch.cells < largest_shared_maze &&
          settings_.pictures.empty()) {
         helper = std::jthread([this] {
            Batch second_batch;
            if (read(second_batch)) {
               work(second_batch);
            }
         });
      }
      work(batch);
      if (helper.joinable()) {
         helper.join();
      }
      if (error_) {
         std::rethrow_exception(error_);
      }
   }

private:
   /// Finishes `batch`, then reads and finishes others while there are any.
   void work(Batch& batch) {
      maze::Solver solver;
      while (report_in_turn(solve(solver, batch), batch) && read(batch)) {
      }
   }

   bool read(Batch& batch) {
      const std::scoped_lock lock(reading_);
      if (read_all_) {
         return false;
      }
      if (batch.cells > 2 * cells_per_batch) {
         batch.mazes.clear();
      }
      batch.size = batch.cells = 0;
      batch.first_number = mazes_read_ + 1;
      batch.turn = batches_read_++;
      try {
         fill(batch);
      } catch (...) {
         batch.error = std::current_exception();
         read_all_ = true;
      }
      mazes_read_ += batch.size;
      return true;
   }

   void fill(Batch& batch) {
      const std::size_t enough =
         settings_.pictures.empty() ? cells_per_batch : 1;
      // Past the last maze the reader checks how the file ends.
      while (batch.cells < enough || reader_.at_end()) {
         batch.mazes.resize(std::max(batch.mazes.size(), batch.size + 1));
         if (!reader_.read(batch.mazes[batch.size])) {
            batch.is_only_maze = mazes_read_ + batch.size == 1;
            read_all_ = true;
            return;
         }
         batch.cells += batch.mazes[batch.size++].numbers.size();
      }
   }

   Report solve(maze::Solver& solver, Batch& batch) const {
      Report report;
      try {
         for (; report.mazes < batch.size; ++report.mazes) {
            report_on_maze({batch.mazes[report.mazes],
                            batch.first_number + report.mazes,
                            batch.is_only_maze},
                           settings_, solver, report);
         }
      } catch (...) {
         batch.error = std::current_exception();
      }
      return report;
   }

   /// False once anything has failed.
   bool report_in_turn(const Report& report, const Batch& batch) {
      std::unique_lock lock(reporting_);
      turn_ended_.wait(lock, [&] { return batches_reported_ == batch.turn; });
      if (!error_) {
         error_ = batch.error;
         try {
            results_.add(report);
         } catch (...) {
            error_ = std::current_exception();
         }
      }
      ++batches_reported_;
      turn_ended_.notify_all();
      return !error_;
   }

   std::mutex reading_;
   maze::MazeReader& reader_;
   std::size_t mazes_read_ = 0;
   std::size_t batches_read_ = 0;
   bool read_all_ = false;

   const Settings& settings_;

   std::mutex reporting_;
   std::condition_variable turn_ended_;
   Results& results_;
   std::size_t batches_reported_ = 0;
   std::exception_ptr error_;
};

} // namespace

void solve_all(maze::MazeReader& reader, const Settings& settings,
               Results& results) {
   Pipeline(reader, settings, results).run();
}

} // namespace graphplay::maze_solve
