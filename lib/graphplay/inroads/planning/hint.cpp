// Half the time goes to the best plan, which is the guide. Then the likely
// first roads compete. Each is followed by a narrow beam search, the better
// ones go on to a wider one, and so on until only the hints are left.

#include <graphplay/inroads/hint.hpp>

#include <graphplay/inroads/planning/solver.hpp>
#include <graphplay/inroads/planning/sweep/sweep.hpp>
#include <graphplay/support/workers.hpp>
#include <graphplay/text/messages.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>
#include <utility>

namespace graphplay::inroads {

namespace {

struct Round {
   std::size_t candidates;
   std::size_t width;
};
constexpr std::array<Round, 4> hint_rounds{
   {{48, 8}, {12, 128}, {6, 1024}, {hint_count, 4096}}};

/// A first road and the best plan known that begins with it.
struct Candidate {
   std::vector<RoadId> roads;
   Score score = 0;
   std::size_t entry = 0; ///< Breaks ties, in favour of the guide's road.
};

class HintSearch {
public:
   HintSearch(const Position& position, const PlanOptions& options)
      : deadline_(options), problem_(position),
        threads_(thread_count(options.threads)), cancel_(options.cancel) {}

   std::vector<Candidate> run() {
      if (problem_.moves_left() == 0) {
         return {};
      }
      planning::Solution guide = planning::solve(
         problem_, {deadline_.remaining() / 2, threads_, cancel_});
      ceilings_ = std::move(guide.ceilings);
      enter(guide.plan);
      for (const Round& round : hint_rounds) {
         keep_best(round.candidates);
         run_round(round.width);
      }
      keep_best(hint_count);
      return std::move(candidates_);
   }

private:
   /// Enters the guide's early roads and those that gain most now. Each begins
   /// with the guide's plan behind it, so it has a score even if time runs out.
   void enter(const Plan& guide) {
      const std::size_t places = hint_rounds.front().candidates;
      std::vector<RoadId> firsts = guide.roads;
      firsts.resize(std::min(firsts.size(), places / 4));
      for (const RoadId road : roads_by_gain(places)) {
         if (firsts.size() < places && std::ranges::count(firsts, road) == 0) {
            firsts.push_back(road);
         }
      }
      for (const RoadId first : firsts) {
         if (candidates_.size() >= hint_count && deadline_.passed()) {
            break;
         }
         std::vector<RoadId> roads = guide.roads;
         std::erase(roads, first);
         roads.insert(roads.begin(), first);
         roads.resize(guide.roads.size());
         candidates_.push_back(
            {roads, problem_.plan_from(roads).score, candidates_.size()});
      }
   }

   std::vector<RoadId> roads_by_gain(std::size_t count) const {
      Scorer scorer = problem_.scorer();
      return planning::best_roads(
         problem_.open_roads(), count,
         [&](RoadId road) { return scorer.gain(road); });
   }

   void keep_best(std::size_t count) {
      std::ranges::sort(candidates_, {}, [](const Candidate& candidate) {
         return std::pair(-candidate.score, candidate.entry);
      });
      candidates_.resize(std::min(candidates_.size(), count));
   }

   void run_round(std::size_t width) {
      const planning::Ceilings later(ceilings_.begin() + 1, ceilings_.end());
      std::atomic<std::size_t> next = 0;
      run_workers(threads_, [&](unsigned) {
         for (std::size_t index = next++;
              index < candidates_.size() && !deadline_.passed();
              index = next++) {
            Candidate& candidate = candidates_[index];
            const auto plan =
               planning::sweep(problem_.after(candidate.roads.front()), later,
                               {width, candidate.score + 1}, deadline_)
                  .plan;
            if (plan) {
               std::ranges::copy(plan->roads, candidate.roads.begin() + 1);
               candidate.score = plan->score;
            }
         }
      });
   }

   planning::Deadline deadline_;
   planning::Problem problem_;
   unsigned threads_;
   const std::atomic<bool>* cancel_;
   planning::Ceilings ceilings_;
   std::vector<Candidate> candidates_;
};

constexpr std::size_t roads_explained = 6;

using HomeGains = std::vector<HomePoints>;

Score total_gain(const HomeGains& gains) {
   Score total = 0;
   for (const HomePoints& gain : gains) {
      total += gain.points.total();
   }
   return total;
}

std::vector<HomeGains> gains_along(Network& network,
                                   std::span<const RoadId> roads) {
   std::vector<HomeGains> gains;
   for (const RoadId road : roads) {
      const Network::HomeGains gained = network.improve(road);
      gains.emplace_back(gained.begin(), gained.end());
   }
   for (std::size_t count = 0; count < roads.size(); ++count) {
      network.take_back();
   }
   return gains;
}

/// The homes that gain points of one kind: a name, "3 homes", or nothing.
std::string homes_gaining(const Town& town, const HomeGains& gains,
                          Score Points::* kind) {
   const auto gains_kind = [kind](const HomePoints& gain) {
      return gain.points.*kind > 0;
   };
   const auto count = std::ranges::count_if(gains, gains_kind);
   if (count == 1) {
      const LocationId home = std::ranges::find_if(gains, gains_kind)->home;
      return town.location_name(home);
   }
   return count == 0 ? "" : counted(static_cast<std::size_t>(count), "home");
}

/// "joins 4 homes to the library and gives R03 quicker medical care"
std::string effects(const Town& town, const HomeGains& gains) {
   std::vector<std::string> parts;
   const auto add = [&](Score Points::* kind, const char* verb,
                        const char* end) {
      const std::string homes = homes_gaining(town, gains, kind);
      if (!homes.empty()) {
         parts.push_back(fmt::format("{} {} {}", verb, homes, end));
      }
   };
   add(&Points::library, "joins", "to the library");
   add(&Points::medical, "gives", "quicker medical care");
   add(&Points::stores, "gives", "a new store");
   std::string text;
   for (std::size_t index = 0; index < parts.size(); ++index) {
      if (index > 0) {
         text += index + 1 == parts.size() ? " and " : ", ";
      }
      text += parts[index];
   }
   return text;
}

/// Why the first road of `plan` is worth improving: what it adds now, and the
/// later road that it helps most. `network` is left as it was found.
///
/// The next few roads are scored with and without the first. The road whose
/// gain differs most is the one that the first prepares.
std::string reason_for(const Town& town, Network& network,
                       std::span<const RoadId> plan) {
   plan = plan.first(std::min(plan.size(), roads_explained));
   const std::vector<HomeGains> with = gains_along(network, plan);
   const std::vector<HomeGains> without = gains_along(network, plan.subspan(1));
   std::size_t helped = 0;
   Score most_help = 0;
   for (std::size_t later = 1; later < plan.size(); ++later) {
      const Score help =
         total_gain(with[later]) - total_gain(without[later - 1]);
      if (help > most_help) {
         most_help = help;
         helped = later;
      }
   }

   const Score gain = total_gain(with.front());
   const std::string now =
      gain > 0
         ? fmt::format("It {} (+{} a turn)", effects(town, with.front()), gain)
         : "It gains nothing now";
   if (helped == 0) {
      return now + ".";
   }
   return fmt::format(
      "{}{} prepares {}, which {} {} (+{}).", now,
      gain > 0 ? ". It also" : ", but", town.road_name(plan[helped]),
      helped == 1 ? "next turn" : fmt::format("in {} turns", helped),
      effects(town, with[helped]), total_gain(with[helped]));
}

} // namespace

std::vector<Hint> hints(const Position& position, const PlanOptions& options) {
   HintSearch search(position, options);
   Network network(*position.town);
   for (const RoadId road : position.moves) {
      network.improve(road);
   }
   std::vector<Hint> result;
   for (const Candidate& candidate : search.run()) {
      const RoadId road = candidate.roads.front();
      result.push_back({road, network.gain(road).total(), candidate.score,
                        reason_for(*position.town, network, candidate.roads)});
   }
   return result;
}

} // namespace graphplay::inroads
