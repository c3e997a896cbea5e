#ifndef GRAPHPLAY_SYSTEM_STATE_FOLDER_HPP
#define GRAPHPLAY_SYSTEM_STATE_FOLDER_HPP

#include <graphplay/play/storage.hpp>

#include <optional>
#include <string>

namespace graphplay::system {

/// Storage in the files of $XDG_STATE_HOME/graphplay, which is made when it is
/// first written to. A claim is a lock, so it ends with its process.
///
/// "last-finished.EXTENSION" is a link to the latest file written to
/// "finished/", for people to use. It is not one of the texts.
class StateFolder : public play::Storage {
public:
   StateFolder();

   /// The text directly in the folder that is this `file`, if any is.
   std::optional<std::string> name_of(const std::string& file) const;

   std::vector<play::DatedName> list(const std::string& folder) const override;
   std::optional<std::size_t> size(const std::string& name) const override;
   std::string read(const std::string& name) const override;
   std::string path(const std::string& name) const override;

   void write(const std::string& name, std::string_view text) override;
   void append(const std::string& name, std::string_view text) override;
   void remove(const std::string& name) override;
   Claim claim(const std::string& name) override;

private:
   void link_last_finished(const std::string& name) const;

   std::string folder_; ///< Empty if the environment names no place for it.
};

} // namespace graphplay::system

#endif
