/* Before Visual Studio 2022, /fp:precise fuses multiplies and adds, and no flag says not to. */
#pragma fp_contract(off)
