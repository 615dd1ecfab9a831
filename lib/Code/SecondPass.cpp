#include "Code/SecondPass.h"

namespace omasm {

bool belongsToSecondPass(const Message &message) {
  // Faults in the form or the value of an expression, operands of two sizes, and forced errors.
  static constexpr std::pair<unsigned, unsigned> ranges[] = {
      {2004, 2004}, {2009, 2010}, {2016, 2016}, {2018, 2019}, {2022, 2022}, {2025, 2026},
      {2029, 2032}, {2036, 2036}, {2047, 2047}, {2050, 2050}, {2052, 2060}, {2071, 2071},
      {2076, 2077}, {2081, 2081}, {2083, 2084}, {2094, 2098}, {2101, 2101}, {2107, 2108},
      {2138, 2138}, {2143, 2143}, {2166, 2167}, {2169, 2169}, {2187, 2187}, {2206, 2208},
  };
  return llvm::any_of(ranges, [&](auto range) {
    return message.code >= range.first && message.code <= range.second;
  });
}

} // namespace omasm
