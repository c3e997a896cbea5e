#ifndef GRAPHPLAY_PLAY_SHARED_GAME_HPP
#define GRAPHPLAY_PLAY_SHARED_GAME_HPP

#include <graphplay/play/session.hpp>

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

namespace graphplay::play {

/// What a page asks, however it travels.
struct Request {
   std::string method; ///< "GET" or "POST".
   std::string path;   ///< Such as "api/play".
   std::map<std::string, std::string> fields;
};

struct Reply {
   /// As in HTTP.
   enum Status {
      ok = 200,
      bad_request = 400,
      not_found = 404,
      out_of_date = 409,
      failed = 500,
   };

   Status status = ok;
   std::string body;      ///< JSON or a download; unless `ok`, the reason.
   std::string file_name; ///< Only for a download.
};

/// The game that a page plays, in any number of tabs.
///
/// | Request              | Fields     | Reply, as in viz/page/api.js        |
/// |----------------------|------------|-------------------------------------|
/// | GET api/state        | known      | The state, unless it is `known`     |
/// | GET api/choices      |            | The choices                         |
/// | GET download/KIND    |            | The "game", or a "png" or an "svg"  |
/// | POST api/puzzle      |            | What stays the same during a game   |
/// | POST api/play        | move       | The state                           |
/// | POST api/undo, redo  |            | The state                           |
/// | POST api/rewind      | count      | The state                           |
/// | POST api/new         | choice     | The state                           |
/// | POST api/open        | text, name | The state, in that game or puzzle   |
/// | POST api/discard     | choice     | The choices that remain             |
/// | POST api/saved       |            | The saved game, not as JSON         |
/// | POST api/QUESTION    |            | One of JsonViews::questions         |
///
/// Each POST also has the `version` of the state that the page last saw. An old
/// one is refused, so no move is made in a position that nobody saw.
class SharedGame {
public:
   /// Gives the bytes of a "png" or an "svg" of a match, on any thread.
   using Painter = std::function<std::string(const Match&, const std::string&)>;

   /// `session` must outlive this. Throws if its puzzle cannot be shown.
   SharedGame(Session& session, Painter painter);

   /// Any thread may call it. It throws only what the session's listener does.
   Reply respond(const Request& request);

private:
   struct SharedAnswer;
   using Lock = std::unique_lock<std::mutex>;

   Reply get(const Request& request, Lock& lock);
   Reply post(const Request& request, Lock& lock);
   Reply change(bool changed);
   Reply start(const std::function<std::optional<KeptGame>()>& open);
   Reply answer(const std::string& question, const JsonViews::View& view,
                Lock& lock);
   void count_change();
   std::string version() const;
   std::string state() const;
   std::string choices() const;

   const Painter painter_;
   const std::string run_;

   std::mutex mutex_; ///< For the members below.
   Session& session_;
   std::optional<Choice> waiting_;
   std::string puzzle_;
   std::size_t changes_ = 0;
   std::map<std::string, std::shared_ptr<SharedAnswer>> answers_;
};

} // namespace graphplay::play

#endif
