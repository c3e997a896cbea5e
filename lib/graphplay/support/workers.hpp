#ifndef GRAPHPLAY_SUPPORT_WORKERS_HPP
#define GRAPHPLAY_SUPPORT_WORKERS_HPP

// Sharing work between threads. Where the system will start no thread, the
// caller's own does it all, so one job must never wait for another to begin.

#include <graphplay/support/compiler.hpp>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <exception>
#include <future>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>
#include <type_traits>
#include <utility>
#include <vector>

namespace graphplay {

/// `requested`, or one thread for each core if that is 0. Where there are no
/// threads, 1.
inline unsigned thread_count(unsigned requested = 0) {
   if (!has_threads) {
      return 1;
   }
   return requested != 0 ? requested
                         : std::max(1U, std::thread::hardware_concurrency());
}

/// Starts job() on a thread of its own. If none can start, the future is
/// `deferred`, and its get() makes the call.
template <class Job>
auto start_job(Job job) {
   // std::async takes its argument again after a failure, so it must copy it.
   const auto call = [kept = std::make_shared<Job>(std::move(job))] {
      return (*kept)();
   };
   return std::async(has_threads ? std::launch::async | std::launch::deferred
                                 : std::launch::deferred,
                     call);
}

/// Calls job(0) to job(count - 1) at once, the first on this thread, and waits
/// for them all. Passes on an exception from any of them.
template <class Job>
void run_workers(unsigned count, const Job& job) {
   std::vector<std::future<void>> others;
   for (unsigned worker = 1; worker < count; ++worker) {
      others.push_back(start_job([&job, worker] { job(worker); }));
   }
   job(0U);
   for (std::future<void>& other : others) {
      other.get();
   }
}

/// Calls job(index) for each index below `count`, until one returns false.
/// Returns whether none did. Every index before that one gets its call.
template <class Job>
bool share_jobs(std::size_t count, unsigned threads, const Job& job) {
   std::atomic<std::size_t> next = 0;
   std::atomic<bool> going = true;
   const auto work = [&](unsigned) {
      try {
         for (std::size_t index = 0; going && (index = next++) < count;) {
            if (!job(index)) {
               going = false;
            }
         }
      } catch (...) {
         going = false;
         throw;
      }
   };
   run_workers(static_cast<unsigned>(std::min<std::size_t>(threads, count)),
               work);
   return going;
}

namespace detail {

/// Waits for a short turn without sleeping. A scheduler may wake a sleeper on
/// another worker's core, and leave the two to share it.
inline std::unique_lock<std::mutex> lock_eagerly(std::mutex& mutex) {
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

/// Holds the results that are finished early until their turn comes.
template <class Result>
class ResultQueue {
public:
   struct Outcome {
      std::optional<Result> result;
      std::exception_ptr error; ///< Set if there is no result.
   };

   explicit ResultQueue(std::size_t capacity) : capacity_(capacity) {}

   /// Adds an outcome, hands `take` those that are due, and waits for room.
   /// False once no more are wanted.
   bool add(std::size_t turn, Outcome outcome, auto& take) {
      auto lock = lock_eagerly(mutex_);
      try {
         waiting_.emplace(turn, std::move(outcome));
         while (wanted_ && waiting_.contains(due_)) {
            Outcome next = std::move(waiting_.extract(due_++).mapped());
            if (next.error) {
               std::rethrow_exception(next.error);
            }
            wanted_ = take(std::move(*next.result));
         }
      } catch (...) {
         wanted_ = false;
         changed_.notify_all();
         throw;
      }
      changed_.notify_all();
      changed_.wait(lock,
                    [&] { return !wanted_ || waiting_.size() < capacity_; });
      return wanted_;
   }

private:
   std::mutex mutex_;
   std::condition_variable changed_;
   std::map<std::size_t, Outcome> waiting_;
   std::size_t capacity_;
   std::size_t due_ = 0;
   bool wanted_ = true;
};

} // namespace detail

/// Works on a stream of items in parallel, with the results of a plain loop:
///
///     while (auto item = next(worker)) {
///        if (!take(work(*item, worker))) break;
///     }
///
/// `worker`, below `threads`, tells the threads apart, so that each can keep
/// memory of its own. Only `work` runs on several at once. An exception is
/// passed on in its turn, after the results before it are taken. Few results
/// wait at a time. Make an item a batch if one takes under 50 microseconds.
template <class Next, class Work, class Take>
void stream_in_order(unsigned threads, Next next, Work work, Take take) {
   using Item = std::invoke_result_t<Next&, unsigned>;
   using Queue = detail::ResultQueue<
      std::decay_t<decltype(work(*std::declval<Item&>(), 0U))>>;
   constexpr std::size_t results_per_thread = 16;
   Queue queue(results_per_thread * std::max(threads, 1U));
   std::mutex reading;
   std::size_t turns = 0;
   bool ended = false;
   run_workers(threads, [&](unsigned worker) {
      for (bool wanted = true; wanted;) {
         auto lock = detail::lock_eagerly(reading);
         if (std::exchange(ended, true)) { // It stays so unless an item comes.
            return;
         }
         const std::size_t turn = turns++;
         typename Queue::Outcome outcome;
         try {
            Item item = next(worker);
            if (!item) {
               return;
            }
            ended = false;
            lock.unlock();
            outcome.result.emplace(work(*item, worker));
         } catch (...) {
            outcome.error = std::current_exception();
         }
         lock = {};
         wanted = queue.add(turn, std::move(outcome), take);
      }
   });
}

/// stream_in_order() over the indices below `count`: take(work(index, worker))
/// for each in order, until `take` returns false.
template <class Work, class Take>
void map_in_order(std::size_t count, unsigned threads, Work work, Take take) {
   std::size_t index = 0;
   stream_in_order(
      static_cast<unsigned>(std::min<std::size_t>(threads, count)),
      [&](unsigned) {
         return index < count ? std::optional(index++) : std::nullopt;
      },
      std::move(work), std::move(take));
}

} // namespace graphplay

#endif
