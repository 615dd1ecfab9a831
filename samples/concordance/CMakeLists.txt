cmake_minimum_required(VERSION 3.25)
project(concordance LANGUAGES ASM_MASM)
add_executable(concordance main.asm index.asm system.asm)
