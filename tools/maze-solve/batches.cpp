#include "tools/maze-solve/batches.hpp"

#include "tools/maze-solve/solving.hpp"

#include <chrono>
#include <condition_variable>
#include <exception>
#include <future>
#include <iostream>
#include <map>
#include <mutex>
#include <thread>

namespace graphplay::maze_solve {
namespace {

/// Enough to make taking turns cheap, and few enough to stay in the cache.
constexpr std::size_t cells_per_batch = 1 << 15;
/// Two mazes above this size are not held at once.
constexpr std::size_t largest_shared_maze = 1 << 20;
constexpr std::size_t most_waiting_reports = 32;

/// Waits for a short turn without sleeping. A scheduler may wake a sleeper on
/// the other thread's core, and leave the two to share it.
std::unique_lock<std::mutex> lock_eagerly(std::mutex& mutex) {
   constexpr std::chrono::milliseconds patience{2};
   const auto deadline = std::chrono::steady_clock::now() + patience;
   std::unique_lock lock(mutex, std::defer_lock);
   while (!lock.try_lock() && std::chrono::steady_clock::now() < deadline) {
      std::this_thread::yield();
   }
   if (!lock) {
      lock.lock();
   }
   return lock;
}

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
      std::future<void> helper;
      if (!read_all_ && batch.cells < largest_shared_maze &&
          settings_.pictures.empty()) {
         // If no thread can be had, the work is deferred and finds nothing
         // left.
         helper =
            std::async(std::launch::async | std::launch::deferred, [this] {
               Batch second_batch;
               if (read(second_batch)) {
                  work(second_batch);
               }
            });
      }
      work(batch);
      if (helper.valid()) {
         helper.get();
      }
      if (error_) {
         std::rethrow_exception(error_);
      }
   }

private:
   /// Finishes `batch`, then reads and finishes others while there are any.
   void work(Batch& batch) {
      try {
         maze::Solver solver;
         while (report_in_turn(solve(solver, batch), batch) && read(batch)) {
         }
      } catch (...) {
         abandon(std::current_exception());
      }
   }

   bool read(Batch& batch) {
      const auto lock = lock_eagerly(reading_);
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

   /// Leaves a report to wait for its turn, and adds those whose turn has come.
   /// False once anything has failed.
   bool report_in_turn(Report report, const Batch& batch) {
      auto lock = lock_eagerly(reporting_);
      waiting_[batch.turn] = {std::move(report), batch.error};
      while (auto next = waiting_.extract(batches_reported_)) {
         ++batches_reported_;
         if (!error_) {
            error_ = next.mapped().second;
            results_.add(next.mapped().first);
         }
      }
      turn_ended_.notify_all();
      turn_ended_.wait(lock, [&] {
         return error_ || waiting_.size() < most_waiting_reports;
      });
      return !error_;
   }

   void abandon(const std::exception_ptr& error) {
      const std::scoped_lock lock(reporting_);
      error_ = error;
      turn_ended_.notify_all();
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
   std::map<std::size_t, std::pair<Report, std::exception_ptr>> waiting_;
   std::size_t batches_reported_ = 0;
   std::exception_ptr error_;
};

} // namespace

void solve_all(maze::MazeReader& reader, const Settings& settings,
               Results& results) {
   // Otherwise the thread that reads would flush what the other is writing.
   std::cin.tie(nullptr);
   Pipeline(reader, settings, results).run();
}

} // namespace graphplay::maze_solve
