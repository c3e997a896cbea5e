#ifndef GRAPHPLAY_TEXT_INPUT_ERROR_HPP
#define GRAPHPLAY_TEXT_INPUT_ERROR_HPP

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>

namespace graphplay {

/// Input that cannot be used. what() reads "file:line: cause", or
/// "file: cause" when the line is 0 because no one line is at fault.
class InputError : public std::runtime_error {
public:
   InputError(const std::string& file, std::size_t line,
              const std::string& cause)
      : std::runtime_error(file + (line > 0 ? ':' + std::to_string(line) : "") +
                           ": " + cause),
        line_(line), cause_size_(cause.size()) {}

   std::size_t line() const { return line_; }
   /// what() without the file and the line.
   std::string_view cause() const {
      const std::string_view all = what();
      return all.size() < cause_size_ ? all
                                      : all.substr(all.size() - cause_size_);
   }

private:
   std::size_t line_;
   std::size_t cause_size_;
};

} // namespace graphplay

#endif
