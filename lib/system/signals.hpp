#ifndef GRAPHPLAY_SYSTEM_SIGNALS_HPP
#define GRAPHPLAY_SYSTEM_SIGNALS_HPP

#include <atomic>
#include <string>

namespace graphplay::system {

/// Makes a closed pipe or a file size limit an error from write(), and makes
/// the signals that end a program remove its temporary files first.
void handle_signals();

/// From now on the first Ctrl-C only sets the flag returned, so that a long
/// search can stop and give its best. A second one ends the program.
const std::atomic<bool>& stop_on_interrupt();

/// Whether that flag is set.
bool was_interrupted();

/// Ends the program as Ctrl-C would have.
void end_by_interrupt();

/// A file name that is removed with this object, or if a signal ends the
/// program first.
class TemporaryName {
public:
   /// Picks an unused name in `folder`, without making the file.
   explicit TemporaryName(const std::string& folder);
   TemporaryName(const TemporaryName&) = delete;
   TemporaryName& operator=(const TemporaryName&) = delete;
   ~TemporaryName();

   const char* path() const;

private:
   std::size_t slot_ = 0;
};

} // namespace graphplay::system

#endif
