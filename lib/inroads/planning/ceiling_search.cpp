// Branch and bound over families of road sets, for every number of roads at
// once. It settles the locations' fates first, for there are far fewer ways to
// do that than there are road sets. What is left is which roads to leave out of
// the cycles, and last the roads among locations that stay apart.

#include <graphplay/inroads/planning/ceiling_search.hpp>

#include <graphplay/inroads/planning/workers.hpp>

#include <algorithm>
#include <climits>
#include <condition_variable>
#include <mutex>
#include <utility>

namespace graphplay::inroads::planning {

std::atomic<long> g_nodes, g_edge_nodes;
namespace {

using Task = CeilingSearch::Task;

/// How many families a thread appraises before it reports to the others.
constexpr unsigned families_per_shift = 1024;

/// One thread's share of the search.
class Brancher {
public:
   explicit Brancher(const Board& board) : board_(board), appraisal_(board) {}

   /// Works on `tasks` for one shift, and leaves in it what remains.
   void work(std::vector<Task>& tasks, Ceilings& ceilings) {
      for (unsigned done = 0; done < families_per_shift && !tasks.empty();
           ++done) {
         Task task = tasks.back();
         tasks.pop_back();
         ++nodes;
         if (appraisal_.run(task.family) && keep_counts(task, ceilings) &&
             !split(task, tasks)) {
            raise(task, ceilings);
         }
      }
      g_nodes += std::exchange(nodes, 0); g_edge_nodes += std::exchange(edge_nodes, 0);
   }

private:
   long nodes = 0, edge_nodes = 0;
   /// Keeps the counts whose ceilings the family may break, and says if any.
   bool keep_counts(Task& task, const Ceilings& ceilings) {
      Bits counts = 0;
      hopeless_ = INT_MAX;
      vital_ = 0;
      most_excess_ = 0;
      int bound = appraisal_.base();
      for (unsigned count = appraisal_.cost(), rank = 0; count < ceilings.size();
           ++count, ++rank) {
         const int excess = bound - static_cast<int>(ceilings[count]);
         if (excess > 0 && count > 0 && has(task.counts, count - 1)) {
            counts |= bit(count - 1);
            hopeless_ = std::min(
               hopeless_,
               rank == 0 ? INT_MAX : appraisal_.extra(rank - 1) - excess);
            vital_ = std::max(vital_, appraisal_.extra(rank) + excess);
            most_excess_ = std::max(most_excess_, excess);
         }
         bound += appraisal_.extra(rank);
      }
      task.counts = counts;
      return counts != 0;
   }

   /// A family that cannot be split has its true points as its base.
   void raise(const Task& task, Ceilings& ceilings) const {
      for (const unsigned index : Members(task.counts)) {
         ceilings[index + 1] = appraisal_.base();
      }
   }

   /// Settles the extras that are too poor to take or too rich to do without.
   bool settle_extras(Family& family) const {
      const Family before = family;
      for (const unsigned location :
           Members(appraisal_.optional() & (family.linked | family.served))) {
         const int worth = appraisal_.worth(location);
         if (worth <= hopeless_) {
            family.linked &= ~bit(location);
            family.served &= ~bit(location);
         } else if (worth >= vital_ &&
                    worth - appraisal_.worth_apart(location) >= most_excess_) {
            family.apart &= ~bit(location);
         }
      }
      return (family.linked | family.served) != (before.linked | before.served);
   }

   /// Adds smaller families that cover what matters of the task's. False if
   /// nothing that counts is undecided.
   bool split(Task task, std::vector<Task>& tasks) const {
      if (settle_extras(task.family)) {
         tasks.push_back(task);
         return true;
      }
      const Family& family = task.family;
      const Bits twofold = family.linked & family.served & ~family.apart;
      const Bits unsure = (family.linked | family.served) & family.apart;
      if (twofold != 0) {
         split_class(task, richest(twofold), tasks);
      } else if ((unsure & board_.touched) != 0) {
         split_join(task, richest(unsure & board_.touched), tasks);
      } else if (unsure != 0) {
         split_join(task, richest(unsure), tasks);
      } else if (appraisal_.spare_roads() != 0) {
         split_road(task, road_to_decide(), tasks);
      } else {
         return false;
      }
      return true;
   }

   unsigned richest(Bits locations) const {
      return best_member(locations, [this](unsigned location) {
         return appraisal_.worth(location);
      });
   }

   /// The bound is loosest about the poorest road that closes a cycle.
   unsigned road_to_decide() const {
      const Bits closing = appraisal_.closing_roads();
      const int sign = closing != 0 ? -1 : 1;
      return best_member(
         closing != 0 ? closing : appraisal_.spare_roads(),
         [&](unsigned road) { return sign * appraisal_.road_worth(road); });
   }

   void split_class(const Task& task, unsigned location,
                    std::vector<Task>& tasks) const {
      tasks.emplace_back(task).family.linked &= ~board_.group[location];
      tasks.emplace_back(task).family.served &= ~board_.group[location];
   }

   void split_join(const Task& task, unsigned location,
                   std::vector<Task>& tasks) const {
      const Bits others = ~board_.group[location];
      Family& apart = tasks.emplace_back(task).family;
      apart.linked &= others;
      apart.served &= others;
      tasks.emplace_back(task).family.apart &= others;
   }

   static void split_road(const Task& task, unsigned road,
                          std::vector<Task>& tasks) {
      tasks.emplace_back(task).family.built |= bit(road);
      tasks.emplace_back(task).family.banned |= bit(road);
   }

   const Board& board_;
   Appraisal appraisal_;
   int hopeless_ = 0; ///< An extra worth no more cannot help break a ceiling.
   int vital_ = 0;    ///< None can be broken without an extra worth this much.
   int most_excess_ = 0;
};

} // namespace

CeilingSearch::CeilingSearch(const Board& board, Ceilings guesses)
   : board_(board), ceilings_(std::move(guesses)),
     tasks_{{every_set(board), ~Bits{0}}} {}

bool CeilingSearch::advance(const Deadline& deadline, unsigned threads) {
   std::mutex mutex;
   std::condition_variable shift_ended;
   unsigned working = 0;
   run_workers(threads, [&](unsigned) {
      Brancher brancher(board_);
      std::vector<Task> own;
      std::unique_lock lock(mutex);
      while (true) {
         shift_ended.wait(lock, [&] { return !tasks_.empty() || working == 0; });
         if (tasks_.empty() || deadline.passed()) {
            return;
         }
         const auto share = static_cast<std::ptrdiff_t>(
            (tasks_.size() + threads - 1) / threads);
         own.assign(tasks_.end() - share, tasks_.end());
         tasks_.erase(tasks_.end() - share, tasks_.end());
         Ceilings raised = ceilings_;
         ++working;
         lock.unlock();
         brancher.work(own, raised);
         lock.lock();
         --working;
         shift_ended.notify_all();
         tasks_.insert(tasks_.end(), own.begin(), own.end());
         std::ranges::transform(ceilings_, raised, ceilings_.begin(),
                                std::ranges::max);
      }
   });
   return tasks_.empty();
}

} // namespace graphplay::inroads::planning
