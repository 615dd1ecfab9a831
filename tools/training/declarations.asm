; A header of an operating system: constants, types, structures and prototypes.
.686
.model flat, stdcall
option casemap:none
HANDLE typedef DWORD
Extent STRUCT
  across DWORD ?
  down   DWORD ?
Extent ENDS
; From here on it is repeated, with a number for each #.

; ---------------------------------------------------------------------------
DEVICE_STATE_IDLE_#                  equ 0
DEVICE_STATE_TRANSFERRING_#          equ #
DEVICE_FLAG_SHARED_ACCESS_#          equ 0#h
DEVICE_FLAG_OVERLAPPED_#             equ 40000000h
DEVICE_FLAGS_DEFAULT_#               equ DEVICE_FLAG_SHARED_ACCESS_# OR DEVICE_FLAG_OVERLAPPED_#
DM_FIRST_#                           equ 1000h
DM_QUERY_#                           equ (DM_FIRST_# + 12)
DM_LAST_#                            equ DM_QUERY_#
DEVICE_ERROR_#                       equ -#
PDEVICE_# typedef PTR BYTE

DEVICE_INFO_# STRUCT
  cbSize        DWORD      ?
  hOwner        HANDLE     ?
  wRevision     WORD       ?
  bounds        Extent     <>
  szName        BYTE 32 dup(?)
  lpReserved    DWORD      ?
DEVICE_INFO_# ENDS

OpenDevice#A PROTO STDCALL :DWORD,:DWORD,:DWORD,:DWORD
IFNDEF __UNICODE__
  OpenDevice# equ <OpenDevice#A>
ENDIF
OpenDevice#W PROTO STDCALL :DWORD,:DWORD,:DWORD,:DWORD
IFDEF __UNICODE__
  OpenDevice# equ <OpenDevice#W>
ENDIF
CloseDevice# PROTO STDCALL :HANDLE
externdef deviceCount#:DWORD
