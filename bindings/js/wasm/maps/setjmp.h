/* WebAssembly has no setjmp(). The map loader jumps only to give up, so the host throws instead,
 * and drops the instance with all that it had allocated. */
#ifndef JIB_WASM_SETJMP_H
#define JIB_WASM_SETJMP_H

typedef int jmp_buf[1];
__attribute__((import_module("host"), import_name("giveUp"))) _Noreturn void host_give_up(void);
#define setjmp(buffer) 0
#define longjmp(buffer, value) host_give_up()

#endif
