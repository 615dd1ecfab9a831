; Aliases that only name each other name nothing.
.386
.model flat
alias <First> = <Second>
alias <Second> = <First>
end
