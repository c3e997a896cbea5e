#ifndef GRAPHPLAY_SEARCH_DETAIL_HIERARCHY_PREPARATION_HPP
#define GRAPHPLAY_SEARCH_DETAIL_HIERARCHY_PREPARATION_HPP

#include <graphplay/support/workers.hpp>

#include <functional>
#include <optional>
#include <string>

namespace graphplay {

/// How to prepare a Hierarchy.
struct Preparation {
   /// 0 is one for each core. The result is the same on any number.
   unsigned threads = 0;
   /// Called often, on the caller's thread, with the fraction done. Returning
   /// false stops the work, which leaves a slower Hierarchy that is still
   /// exact.
   std::function<bool(double)> progress{};
   /// How many vertices to leave in the core. Its table grows as the square.
   std::optional<std::size_t> core_size{};
   /// A file to load the work from, if it was made from this very graph and
   /// these weights, and otherwise to write it to.
   std::string cache{};
};

namespace detail {

/// The threads of one preparation. Worker 0 is the caller's.
class PreparingThreads {
public:
   explicit PreparingThreads(const Preparation& settings)
      : progress_(settings.progress), size_(thread_count(settings.threads)) {}

   unsigned size() const { return size_; }

   /// Tells the caller how far the work is, and says whether to go on.
   bool report(double fraction) {
      fraction_ = fraction;
      going_ = going_ && (!progress_ || progress_(fraction));
      return going_;
   }
   bool was_stopped() const { return !going_; }
   /// For a job to ask before each small piece of work.
   bool goes_on(unsigned worker, std::size_t piece) {
      return worker == 0 && piece % 64 == 0 ? report(fraction_) : going_.load();
   }

   /// Calls job(index, worker) for each index below `count`, handing them out
   /// `batch` at a time.
   template <class Job>
   void share(std::size_t count, std::size_t batch, const Job& job) const {
      std::atomic<std::size_t> next = 0;
      const auto workers = std::min<std::size_t>(size_, count / batch / 2 + 1);
      run_workers(static_cast<unsigned>(workers), [&](unsigned worker) {
         for (std::size_t first = 0; (first = next.fetch_add(batch)) < count;) {
            for (auto at = first; at < std::min(first + batch, count); ++at) {
               job(at, worker);
            }
         }
      });
   }

private:
   std::function<bool(double)> progress_;
   unsigned size_;
   double fraction_ = 0;
   std::atomic<bool> going_ = true;
};

} // namespace detail
} // namespace graphplay

#endif
