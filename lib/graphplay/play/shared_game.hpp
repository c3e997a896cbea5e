#ifndef GRAPHPLAY_COMMON_PLAY_WEB_SHARED_GAME_HPP
#define GRAPHPLAY_COMMON_PLAY_WEB_SHARED_GAME_HPP

#include "tools/common/play/serve.hpp"
#include <system/graphviz.hpp>

#include <system/server/loopback_server.hpp>

#include <functional>
#include <future>
#include <map>
#include <mutex>
#include <optional>
#include <string>

namespace graphplay::cli {

/// The one game that every tab plays. Any thread may call it.
///
/// Answers are the JSON that viz/page/api.js describes, and refusals are
/// system::HttpError. A `version` is that of the state which the caller last
/// saw; an old one is refused, so no move is made in a position nobody saw.
class SharedGame {
public:
   /// Throws if the puzzle cannot be shown.
   SharedGame(Session& session, const Site& site);

   /// The unfinished game that the page offers at first, if any.
   const std::optional<Choice>& waiting() const { return waiting_; }
   /// Nothing if `known_version` is current.
   std::string state(const std::string& known_version);
   std::string puzzle(const std::string& version);
   std::string choices();

   /// These return the new state. `action` says whether it changed the game.
   std::string change(const std::string& version,
                      const std::function<bool(Session&)>& action);
   std::string start(const std::string& version, const std::string& choice);

   /// Every tab gets the same answer to one of the site's questions, though a
   /// search that is cut short may vary.
   std::string answer(const std::string& version, const std::string& question);
   system::HttpReply picture(system::Format format);
   system::HttpReply saved();

private:
   std::unique_ptr<Match> copy() const;
   void check_version(const std::string& version) const;
   std::string current_version() const;
   std::string current_state() const;

   const Site& site_;
   const std::string run_;
   const std::optional<Choice> waiting_;

   std::mutex mutex_; ///< For the members below.
   Session& session_;
   std::string puzzle_;
   std::size_t changes_ = 0;
   std::map<std::string, std::shared_future<std::string>> answers_;
};

} // namespace graphplay::cli

#endif
