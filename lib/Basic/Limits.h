// The bounds that keep any input from exhausting the stack, the memory or the user's patience.
// docs/limits.md states them. The bound on expansion is Options::expansionLimit.
#pragma once

#include <cstdint>

namespace omasm::limits {

/// Of includes, macro calls and repeat blocks together; and, each on its own, of text macros,
/// parentheses, initializers, types, bases, procedures and .IF blocks.
inline constexpr unsigned nesting = 400;
/// Of a procedure or a prototype. Each use of one may go through them all.
inline constexpr unsigned parameters = 4096;
/// Of a source file, whose lines are counted in 32 bits.
inline constexpr uint32_t fileSize = 1U << 30;
/// Of one line after expansion, and so of one text macro.
inline constexpr uint32_t textLength = 4U << 20;
/// This many bytes of expanded text count as one line of expansion.
inline constexpr unsigned bytesPerStep = 16;
/// What an error or a warning costs, even one that OPATTR or a forward reference keeps quiet.
inline constexpr unsigned stepsPerMistake = 50;
/// For each step that the limit on expansion allows, an assembly may keep this many bytes.
inline constexpr unsigned memoryPerStep = 7;
inline constexpr unsigned leastMemory = 16'000'000;
/// Of the initialized bytes of a section, and of all the sections together.
inline constexpr uint32_t initializedSize = 256U << 20;
/// Of a section or a type.
inline constexpr uint32_t size = 0x7FFF'FFFF;
/// Of the relocations, jumps and forward references of a section, each.
inline constexpr uint32_t references = 4U << 20;
/// Of the times that sizes may change other sizes before they settle.
inline constexpr unsigned layoutRounds = 1000;
/// Of the jumps and tokens that all those rounds together may look at.
inline constexpr uint64_t layoutEffort = 100'000'000;

} // namespace omasm::limits
